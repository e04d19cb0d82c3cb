"""What an ally sensibly does with its turn, and when a foe turns on one."""

from collections import Counter
from collections.abc import Sequence

from rules.kolmogorov import arms
from rules.kolmogorov.party import Party
from rules.kolmogorov.simulation.foe_tactics import Intent, Plan
from rules.kolmogorov.simulation.pieces import Gun, Hussar, Piece, muster
from rules.kolmogorov.terms import Band


def muster_allies(party: Party) -> list[Piece]:
    return [_armed(party, key) for key in party.allies]


def plan_ally(party: Party, ally: int) -> Plan:
    """It attacks, or waits if it is down or can hurt nobody. It throws no dice."""
    hussars, foes = muster(party)
    chosen = choose(_armed(party, ally), in_reach(foes, hussars)) if ally in party.allies else None
    if chosen is None:
        return Plan(foe=party.foe(ally), act="wait")
    target, gun = chosen
    return Plan(foe=party.foe(ally), act="attack", target=target.subject, weapon=gun.id)


def choose(attacker: Piece, targets: Sequence[Piece]) -> tuple[Piece, Gun] | None:
    """The blow that takes the largest share of what its target has left."""
    guns = [gun for gun in attacker.guns if gun.mount not in attacker.disabled]
    worth = {
        (at, place): attacker.expects(gun, target) / target.endurance
        for at, target in enumerate(targets)
        for place, gun in enumerate(guns)
    }
    if not any(worth.values()):
        return None
    at, place = max(worth, key=worth.__getitem__)
    return targets[at], guns[place]


def in_reach(foes: Sequence[Piece], hussars: Sequence[Hussar]) -> list[Piece]:
    """An ally stays with the party, so what is out of reach of them all is out of its own."""
    return [
        foe
        for foe in foes
        if not hussars or any(one.piece.ranks[foe] != Band.OUT.rank for one in hussars)
    ]


def turn_on_ally(
    foe: Piece, intent: Intent | None, allies: Sequence[Piece], taken: Counter[Piece]
) -> tuple[Piece, Gun] | None:
    """It does so if no hussar is left for it alone to attack. `intent` is in `taken` already."""
    attacks = intent is not None and intent.act == "attack"
    if intent and (intent.act == "recover" or (attacks and taken[intent.target] == 1)):
        return None
    chosen = choose(foe, [one for one in allies if one.is_up and not taken[one]])
    if chosen:
        taken[chosen[0]] += 1
        taken.subtract([intent.target] if intent and attacks else [])
    return chosen


def _armed(party: Party, key: int) -> Piece:
    piece, usable = Piece(party, party.foe(key)), {one.id for one in arms.foe_weapons(party, key)}
    piece.guns = [gun for gun in piece.guns if gun.id in usable]
    return piece
