"""What a foe sensibly does with its turn."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from rules.core.model import Model
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import AVOID_DANGER
from rules.kolmogorov.simulation.pieces import BANDS, Gun, Hussar, Piece, muster
from rules.kolmogorov.terms import Band

Act = Literal["attack", "move", "recover", "wait"]

DELAY = 3
"""A blow must be this many times as heavy to be worth each turn spent in getting ready for it."""
CROWDING = 2
"""And this many times, to be aimed at a target that another foe has chosen."""


class Plan(Model):
    foe: Subject
    act: Act
    """It waits if it is out of the fight, or can hurt nobody and do nothing about that."""
    target: Subject | None = None
    """The mech, or the hussar on foot, that it attacks or is after."""
    character: int | None = None
    """Somebody who stands for that target, as `threats.threaten` and `Party.place` want."""
    weapon: str | None = None
    """The one that it attacks with, or means to."""
    band: Band | None = None
    """If it moves: its new distance from the target, one band from the old."""
    sheds: tuple[str, ...] = ()
    """If it recovers: the afflictions that it spends its turn on."""


class Intent(NamedTuple):
    act: Act
    target: Piece
    gun: Gun
    rank: int


def plan_foe(
    party: Party, foe: int, *, chosen: Iterable[Subject] = (), armed: Collection[int] = ()
) -> Plan:
    """The heaviest blow that a foe can deal soonest, at one of those present. It throws no dice.

    `chosen` are the targets of the foes that have attacked this turn. `armed` are the characters
    who have attacked in this scene, and so are overlooked no longer.
    """
    hussars, foes = muster(party, armed)
    pieces = {one.piece for one in hussars}
    taken = Counter(one for aimed in chosen for one in pieces if one.subject.is_same(aimed))
    piece = next((one for one in foes if one.subject.id == foe), None)
    return _plan(party.foe(foe), piece, intend(piece, hussars, taken) if piece else None)


def plan_foes(party: Party, *, armed: Collection[int] = ()) -> list[Plan]:
    """A plan for each standing foe, with their attacks spread among the hussars."""
    hussars, foes = muster(party, armed)
    taken = Counter[Piece]()
    return [_plan(foe.subject, foe, intend(foe, hussars, taken)) for foe in foes]


def intend(foe: Piece, hussars: Sequence[Hussar], taken: Counter[Piece]) -> Intent | None:
    """An attack is added to `taken`."""
    up = [one for one in hussars if one.is_up]
    noticed = [one for one in up if not one.meek or one.piece.is_mech] or up
    rooted = foe.nature == "structure" or foe.is_stuck(AVOID_DANGER)
    guns = [gun for gun in foe.guns if not foe.has_lost(gun, AVOID_DANGER)]
    best, most = None, (0.0, 0)
    for target in dict.fromkeys(one.piece for one in noticed):
        rank, crowding = target.ranks[foe], CROWDING ** taken[target]
        for gun in guns:
            gap = gap_to(gun, rank)
            if gap and rooted:
                continue
            recovers = gun.mount in foe.disabled or bool(gap and foe.held)
            worth = foe.expects(gun, target) / DELAY ** (abs(gap) + recovers) / crowding
            if worth and (worth, -rank) > most:
                act: Act = "recover" if recovers else "move" if gap else "attack"
                best, most = Intent(act, target, gun, rank + (gap > 0) - (gap < 0)), (worth, -rank)
    if best and best.act == "attack":
        taken[best.target] += 1
    return best


def gap_to(gun: Gun, rank: int) -> int:
    """Bands to retreat for a weapon to reach, or to advance if negative."""
    return 0 if rank in gun.ranks else min((one - rank for one in gun.ranks), key=abs)


def _plan(foe: Subject, piece: Piece | None, intent: Intent | None) -> Plan:
    if not (piece and intent):
        return Plan(foe=foe, act="wait")
    passing = (key for key, one in piece.afflictions.items() if AVOID_DANGER in one.cleared_by)
    return Plan(
        foe=foe,
        act=intent.act,
        target=intent.target.subject,
        character=next(one for one in intent.target.crew if one.is_up).body.subject.id,
        weapon=intent.gun.id,
        band=BANDS[intent.rank] if intent.act == "move" else None,
        sheds=tuple(passing) if intent.act == "recover" else (),
    )
