"""Declaring an attack: on whom, with what, and whether it can reach and hurt."""

from fractions import Fraction

from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, odds
from rules.kolmogorov.arms import Arm
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import FISTS, RAMS


def only_foe(party: Party) -> Subject:
    """The foe that need not be named."""
    if not party.standing:
        raise Refusal("no-foes")
    if len(party.standing) > 1:
        raise Refusal("which-foe", names=[party.foes[key].name for key in party.standing])
    return party.foe(party.standing[0])


def choose_arm(
    party: Party, key: int, foe: Subject, situation: Situation, move: Move | None = None
) -> Arm:
    """The weapon that is named, or else the best for this foe, and for the move if given."""
    party.require_standing(foe)
    at_hand = arms.at_hand(party, key)
    if situation.weapon:
        if situation.weapon not in at_hand:
            raise Refusal("weapon-not-at-hand", weapon=party.book.weapon(situation.weapon).name)
        wanted = [at_hand[situation.weapon]]
    else:
        rams = move is not None and move.attack == "ram"
        wanted = [
            arm
            for one, arm in at_hand.items()
            if not arm.unwieldy and (one == RAMS[0] if rams else one not in RAMS)
        ]
    faults = {arm: arms.hindrance(party, key, arm, foe.id) for arm in wanted or [at_hand[FISTS]]}
    usable = [arm for arm, fault in faults.items() if not fault]
    if not usable:
        # A weapon that would reach has the more useful excuse.
        raise min(filter(None, faults.values()), key=lambda fault: fault.code == "out-of-reach")

    def merit(arm: Arm) -> tuple[bool, Fraction]:
        mean = odds.mean(odds.wounds(party, blow_of(party, key, arm, foe, situation)))
        return arm.thrifty and arm.weapon.id != FISTS and mean > 0, mean

    arm = max(usable, key=merit) if len(usable) > 1 else usable[0]
    fitting = arms.move_for(party, key, arm, foe.id)
    if move and move.attack != fitting.attack:
        raise Refusal(
            "wrong-attack", name=foe.name, move=fitting.name, band=party.distance(key, foe.id)
        )
    return arm


def blow_of(party: Party, key: int, arm: Arm, foe: Subject, situation: Situation) -> Blow:
    return blows.aim(party, party.fighter(key), arm.weapon.id, foe, non_lethal=situation.non_lethal)


def require_harmful(party: Party, blow: Blow) -> None:
    """The player hears of a futile attack before it costs them their move."""
    if not odds.mean(odds.wounds(party, blow)):
        weapon = party.book.weapon(blow.weapon).name
        raise Refusal("attack-harmless", weapon=weapon, name=blow.target.name, dice=blow.dice)
