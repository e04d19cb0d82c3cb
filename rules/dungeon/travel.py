"""Walking, picking up what needs no decision, going down, and making camp."""

from functools import partial

from rules.dungeon import combat, sight
from rules.dungeon.encounters import Key, Lock, Loot, Monsters, Supplies
from rules.dungeon.items import Item
from rules.dungeon.state import Delve
from rules.dungeon.terms import DAWN, DAY, HOUR, PACK_SIZE
from rules.dungeon.turn import Options, Turn

_STEP_MINUTES = 10
_SHORTEST_SLEEP = 6 * HOUR
CAMP_HEALS = 3
"""A night in camp gives back one part in so many of a hero's hit points."""


def options(state: Delve) -> Options:
    found: Options = {f"go:{p.cell}": partial(_go, place=p) for p in sight.destinations(state)}
    if state.food:
        found["rest"] = _camp
    return found


def gather(turn: Turn) -> None:
    """Money, food and key items are taken once in reach, and an idle party walks up to loot."""
    while place := _first(turn.state, Supplies, Key):
        spot = place.encounter
        turn.leave(None, place.cell)
        if isinstance(spot, Supplies):
            turn.change(**{spot.kind: getattr(turn.state, spot.kind) + spot.amount})
            turn.tell(spot.kind, amount=spot.amount)
        elif isinstance(spot, Key):
            standing = turn.state.standing
            roomy = (at for at in standing if len(turn.hero(at).pack) < PACK_SIZE)
            turn.give(next(roomy, standing[0]), Item(id=spot.key), "key")
    if not turn.state.encounter and (place := _first(turn.state, Loot)):
        _go(turn, place)


def _first(state: Delve, *kinds: type) -> sight.Place | None:
    places = sight.look(state).places
    return next((one for one in places if one.new and isinstance(one.encounter, kinds)), None)


def sleep(turn: Turn, *, in_beds: bool) -> None:
    """Until the next dawn that leaves time for it."""
    turn.tell("rested")
    woken = turn.state.minutes + _SHORTEST_SLEEP
    turn.pass_time(_SHORTEST_SLEEP + (DAWN - woken) % DAY)
    for at in turn.state.standing:
        turn.put(at, turn.hero(at).but(spent=()))
        turn.heal(at, turn.hero(at).score("health") // (1 if in_beds else CAMP_HEALS))


def _camp(turn: Turn) -> None:
    turn.change(food=turn.state.food - 1)
    sleep(turn, in_beds=False)


def _go(turn: Turn, place: sight.Place) -> None:
    visited = turn.state.visited + ((place.cell,) if place.new else ())
    turn.change(at=place.approach, facing=place.cell, visited=visited)
    turn.pass_time((place.steps + 1) * _STEP_MINUTES)
    match spot := place.encounter:
        case Monsters():
            combat.meet(turn, spot)
        case Lock():
            _unlock(turn, spot)


def _unlock(turn: Turn, lock: Lock) -> None:
    if not (found := turn.state.bearer(lock.key)):
        return
    at, key = found
    turn.put(at, turn.hero(at).without(key))
    turn.tell("unlocked", at, item=key)
    turn.leave(None)
    if lock.kind == "stairs":
        state = turn.state
        below = state.zones[state.depth + 1]
        known = tuple(fact for fact in state.known if not fact.cell)
        turn.change(depth=state.depth + 1, at=below.entrance, facing=None, visited=(), known=known)
        turn.tell("entered", subject=below.theme)
