"""What belongs to the MK-61 itself: its display, and the buildings that it generates."""

import re
from collections.abc import Iterator
from itertools import chain

from rules.core.refusal import Refusal
from rules.teleport.station import FLOORS, OUTSIDE, Ladders, State

ERROR = "EГГ0Г"
# Indexed by three bits: 1 for a ladder, 2 for the player and 4 for the guard.
_GLYPHS = "-L89E CГ"

# The register has eight digits, so numbers are kept as whole ten-millionths.
_DECIMALS = 7
_ONE = 10_000_000
_PI = 31_415_926
_SEED = re.compile(rf"(?=.*[0-9])[0-9]{{0,8}}(?:[.,]([0-9]{{0,{_DECIMALS}}})0*)?")


def display(state: State) -> str:
    """The floor, a dot, and rooms 1 to 7; at the end, the charge or the error sign."""
    if state.status == "exited":
        return f"{state.charge}."
    if state.status != "playing":
        return ERROR
    rooms = (
        state.has_ladder(state.floor, room) + 2 * (room == state.room) + 4 * (room == state.guard)
        for room in range(1, OUTSIDE)
    )
    return f"{state.floor}.{''.join(_GLYPHS[bits] for bits in rooms)}"


def calculator_buildings(seed: str) -> Iterator[Ladders]:
    """The buildings of game after game, with `seed` in register 6.

    A seed on which the calculator would never finish a building is refused.
    """
    found = _SEED.fullmatch(seed.strip())
    if not found:
        raise Refusal("teleport-seed-unreadable", typed=seed)
    buildings = _buildings(int((found[1] or "").ljust(_DECIMALS, "0")), seed)
    return chain([next(buildings)], buildings)


def _buildings(number: int, seed: str) -> Iterator[Ladders]:
    floors: list[tuple[int, ...]] = []
    restarts: set[int] = set()
    while True:
        number = _next(number)
        rooms = tuple(room for room, digit in enumerate(str(number)[1:8], 1) if digit in "89")
        if not rooms:
            if number in restarts:
                raise Refusal("teleport-seed-barren", typed=seed)
            restarts.add(number)
            floors.clear()
            continue
        floors.insert(0, rooms)  # The third floor is drawn first.
        if len(floors) == FLOORS - 1:
            yield tuple(floors)
            floors.clear()
            restarts.clear()


def _next(number: int) -> int:
    """frac(x) * 7 + π, rounded half up to eight significant digits."""
    total = number % _ONE * 7 + _PI
    return total if total < 10 * _ONE else (total + 5) // 10 * 10
