"""What a character or a foe can attack with, from where they stand (§22-25)."""

from typing import NamedTuple

from rules.core.refusal import Refusal
from rules.kolmogorov import blows
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move, Weapon
from rules.kolmogorov.party import Party
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import FISTS, MELEE_ATTACK, RAM, RAMS, RANGED_ATTACK, Rulebook
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Band, Condition, Size, Tag, Track

INACCURACY = 2
UNWIELDINESS = 3
VEST = "vest"


class Arm(NamedTuple):
    """A weapon within a character's reach."""

    weapon: Weapon
    mech: int | None = None
    """Whose Ammo and charges it uses."""
    unwieldy: bool = False
    """It is a mech's, in human hands."""

    @property
    def thrifty(self) -> bool:
        """Whether it may be chosen for a player: it costs nothing and carries no penalty."""
        costly = Tag.COSTLY in self.weapon.attack.tags
        return not (self.unwieldy or costly or self.weapon.id in RAMS)


def at_hand(party: Party, key: int) -> dict[str, Arm]:
    """A mech's weapons; or on foot, one's own and those of empty mechs and of beaten foes."""
    book, fighter = party.book, party.fighter(key)
    own = (*party.build(fighter).weapons, FISTS)
    if fighter.kind == "mech":
        mech = party.sheet(fighter)
        rams = [
            one
            for one in RAMS
            if not (track := book.weapons[one].spends) or mech.rating(track, book)
        ]
        taken = (one for one in party.build(party.character(key)).weapons if one in book.systems)
        return {one: Arm(book.weapon(one), fighter.id) for one in (*own, *taken, *rams)}
    arms = {one: Arm(book.weapon(one), unwieldy=one in book.systems) for one in own}
    elsewhere = {party.characters[one].mech for one in party.absent - {key}}
    mechs = (party.mech(one) for one in party.mechs if one not in elsewhere)
    for subject in (*mechs, *map(party.foe, party.foes)):
        for weapon in _abandoned(party, subject):
            source = subject.id if subject.kind == "mech" else None
            arms.setdefault(weapon.id, Arm(weapon, source, unwieldy=True))
    return arms


def move_for(party: Party, key: int, arm: Arm, foe: int) -> Move:
    if arm.weapon.id in RAMS:
        return party.book.moves[RAM]
    return party.book.moves[
        MELEE_ATTACK if party.distance(key, foe) is Band.MELEE else RANGED_ATTACK
    ]


def hindrance(party: Party, key: int, arm: Arm, foe: int) -> Refusal | None:
    """Why a character cannot use a weapon on a foe now."""
    weapon, distance, fighter = arm.weapon, party.distance(key, foe), party.fighter(key)
    for affliction in party.afflictions(fighter):
        if affliction.downs or (weapon.mount and affliction.disables == weapon.mount):
            return Refusal("weapon-disabled", weapon=weapon.name, affliction=affliction.name)
    if distance not in weapon.attack.bands:
        return Refusal("out-of-reach", weapon=weapon.name, name=party.foes[foe].name, band=distance)
    shoots = distance is not Band.MELEE and weapon.id not in RAMS
    for track in (*costs(arm), *([Track.AMMO] if shoots else ())):
        if arm.mech is not None and not party.mechs[arm.mech].left(track, party.book):
            return Refusal(
                "weapon-spent", weapon=weapon.name, value=party.book.values[track].name, track=track
            )
    return immobility(party, key) if weapon.id in RAMS else None


def immobility(party: Party, key: int, move: str = "") -> Refusal | None:
    """Why a character cannot change any distance, even with a `move` that may free them."""
    return stall(party, key) or hold(party, key, move)


def stall(party: Party, key: int) -> Refusal | None:
    conditions = party.conditions(key)
    if Condition.IN_WRECK in conditions or Condition.FUELLED not in conditions:
        return Refusal("mech-stalled", wrecked=int(Condition.IN_WRECK in conditions))
    return None


def hold(party: Party, key: int, move: str = "") -> Refusal | None:
    for affliction in party.afflictions(party.fighter(key)):
        if (affliction.holds or affliction.downs) and move not in affliction.cleared_by:
            return Refusal("held", name=party.fighter(key).name, affliction=affliction.name)
    return None


def costs(arm: Arm) -> list[Track]:
    """What an attack spends however the dice fall."""
    costly = [Track.AMMO] if Tag.COSTLY in arm.weapon.attack.tags else []
    return [*costly, *filter(None, [arm.weapon.spends])] if arm.mech is not None else []


def modifiers(party: Party, arm: Arm, foe: Subject) -> list[Modifier]:
    exposing = (one for one in party.afflictions(foe) if one.exposes)
    found = [Modifier(amount=1, source="affliction", entry=one.id) for one in exposing]
    if Tag.INACCURATE in arm.weapon.attack.tags and party.build(foe).nimble:
        found.append(Modifier(amount=-INACCURACY, source="tag", entry=Tag.INACCURATE))
    if arm.unwieldy:
        found.append(Modifier(amount=-UNWIELDINESS, source="unwieldy"))
    return found


def foe_weapons(party: Party, foe: int) -> list[Weapon]:
    """Those that it can still use. A foe that has lost them all has its fists."""
    subject, book = party.foe(foe), party.book
    disabled = {one.disables for one in party.afflictions(subject) if one.disables}
    carried = [book.weapon(key) for key in _kept(party, subject)]
    fists = [] if party.build(subject).nature == "structure" else [book.weapon(FISTS)]
    return [*(weapon for weapon in carried if weapon.mount not in disabled), *fists]


def answer(party: Party, foe: int, key: int) -> Blow | None:
    """The heaviest blow with which a foe can reach a character, if there is one."""
    if foe not in party.standing:
        return None
    band = party.distance(key, foe)
    reaching = [weapon for weapon in foe_weapons(party, foe) if band in weapon.attack.bands]
    return heaviest(party, party.foe(foe), reaching, party.fighter(key))


def heaviest(party: Party, foe: Subject, weapons: list[Weapon], target: Subject) -> Blow | None:
    aimed = (blows.aim(party, foe, weapon.id, target) for weapon in weapons)
    harmful = (blow for blow in aimed if blow.dice)
    return max(harmful, key=lambda blow: (blow.dice, blow.piercing), default=None)


def spoils(foe: Foe, book: Rulebook) -> list[str]:
    """What can still be taken from a beaten foe. That an armoured person has a vest is ours."""
    build = foe.build
    clad = build.armour and build.nature == "living" and build.size is Size.HUMAN
    armed = [key for key in build.weapons if key in book.portable]
    carried = dict.fromkeys([*armed, *([VEST] if clad and armed else [])])
    return [key for key in carried if key not in foe.looted] if foe.is_down(book) else []


def _kept(party: Party, subject: Subject) -> list[str]:
    looted = party.foes[subject.id].looted if subject.kind == "foe" else ()
    return [key for key in party.build(subject).weapons if key not in looted]


def _abandoned(party: Party, subject: Subject) -> list[Weapon]:
    """The mech weapons that somebody on foot could take from a mech or a foe."""
    book, lost = party.book, {one.disables for one in party.afflictions(subject)}
    idle = not party.crew(subject.id) if subject.kind == "mech" else subject.id not in party.able
    weapons = (book.weapon(one) for one in _kept(party, subject) if one in book.systems)
    return [
        weapon
        for weapon in weapons
        if (idle or "hand" in lost if weapon.mount == "hand" else idle and "mounted" not in lost)
    ]
