"""The duel's turns, and how it ends."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from rules.adnd.handbook import handbook
from rules.adnd.tables import experience_for
from rules.adnd.terms import DRUID, INITIATE
from rules.adnd.world import roll_druid
from rules.core.minigame import Minigame, Outcome, Step
from rules.duel import deeds
from rules.duel.computer import best_action
from rules.duel.state import (
    CHALLENGER,
    FORFEIT,
    HOLDER,
    ROUNDS,
    STRIKE,
    Deed,
    Duellist,
    Ring,
    Terms,
)


class Duel(Minigame[Terms, Ring, Deed]):
    settings_type, state_type, event_type = Terms, Ring, Deed
    seats = range(2, 3)
    has_computer = True
    has_stakes = True

    def start(self, settings: Terms, roles: Sequence[str], rng: Random) -> Step[Ring, Deed]:
        duellists = settings.duellists or (_rolled(INITIATE, rng), _rolled(DRUID, rng))
        return Step(Ring(duellists=duellists))

    def to_move(self, state: Ring) -> Sequence[int]:
        return [state.mover] if state.winner is None else []

    def actions(self, state: Ring, seat: int) -> Sequence[str]:
        return [STRIKE, *usable_spells(state.duellists[seat]), FORFEIT]

    def apply(self, state: Ring, seat: int, action: str, rng: Random) -> Step[Ring, Deed]:
        if action == FORFEIT:
            return Step(state.but(winner=1 - seat), [Deed(seat=seat, what="forfeit")])
        if action == STRIKE:
            state, deed = deeds.strike(state, seat, rng)
        else:
            state, deed = deeds.cast(state, seat, action, rng)
        return Step(state, [deed]) if deed.what == "ward" else _end_turn(state, [deed], rng)

    def outcome(self, state: Ring) -> Outcome | None:
        if state.winner is None:
            return None
        scores = tuple(one.druid.hit_points for one in state.duellists)
        return Outcome(winners=(state.winner,), scores=scores)

    def choose(self, state: Ring, seat: int, rng: Random) -> str:
        """The computer never fights for a person, or silence could keep a seat."""
        duellist = state.duellists[seat]
        if duellist.key > 0:
            return FORFEIT
        return best_action(state, seat, [STRIKE, *usable_spells(duellist)])

    def resign(self, state: Ring, seat: int) -> Step[Ring, Deed]:
        return Step(state.but(winner=1 - seat))


def usable_spells(duellist: Duellist) -> list[str]:
    """The ready spells that do something in a duel, the highest first. One ward is the limit."""
    tactics, druid = handbook().tactics, duellist.druid
    return [
        spell.id
        for spell in reversed(druid.ready_spells if druid.hit_points else [])
        if spell.id in tactics and not (duellist.ward and tactics[spell.id].kind == "ward")
    ]


def _end_turn(ring: Ring, happened: list[Deed], rng: Random) -> Step[Ring, Deed]:
    """Then pass over the turns of a druid who is bound, though what they summoned fights on."""
    while True:
        seat = ring.mover
        summoned = ring.duellists[seat].summoned
        if summoned and ring.duellists[1 - seat].druid.hit_points:
            ring, deed = deeds.harry(ring, seat, summoned, rng)
            happened.append(deed)
        rival = ring.duellists[1 - seat]
        if not rival.druid.hit_points:
            return Step(ring.but(winner=seat), [*happened, Deed(seat=1 - seat, what="yield")])
        ring = ring.but(turns=ring.turns + 1)
        if ring.turns == 2 * ROUNDS:
            winner = max((HOLDER, CHALLENGER), key=lambda at: _health(ring.duellists[at]))
            return Step(ring.but(winner=winner), [*happened, Deed(seat=winner, what="judged")])
        if not rival.bound:
            return Step(ring, happened)
        ring = ring.changed(1 - seat, bound=rival.bound - 1)
        happened.append(Deed(seat=1 - seat, what="struggle"))


def _health(duellist: Duellist) -> Fraction:
    return Fraction(duellist.druid.hit_points, duellist.druid.most_hit_points)


def _rolled(level: int, rng: Random) -> Duellist:
    elder = rng.choice(list(handbook().elders.values()))
    druid = roll_druid(elder.id, experience_for("druid", level), rng)
    return Duellist(key=-level, name=elder.name, druid=druid)
