"""The exact solver: the most charge that can be carried out, by the shortest line.

Two things make it quick.

The guards' 8⁴ placings are the bits of one integer, so a move is made in all of them at once by
masks and shifts. What is left of a state is a `_Node`.

A state's ceiling, its charge plus all the payouts left, never rises: only teleporting changes it.
Nodes are taken by falling ceiling and then by rising length. So a placing that turns up again in
the same place is poorer or later, and can be dropped; and the search ends as soon as the ceiling
falls below the best exit found.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rules.core.model import Model
from rules.teleport.station import FLOORS, OUTSIDE, PAYOUT, VAULT, Command, State, start

_ROOMS = 8
_WALKS = {Command.LEFT: -1, Command.WAIT: 0, Command.RIGHT: 1}


class Solution(Model):
    charge: int
    line: tuple[Command, ...]


class _Place(NamedTuple):
    payouts: int
    floor: int
    room: int


class _Way(NamedTuple):
    """A command that does something in a place."""

    command: Command
    to: _Place
    price: int = 0
    fall: int = 0
    """Of the ceiling."""
    chase: tuple[int, int, int] | None = None
    """If it wakes the guard: see `_chase`."""


_Node = tuple[int, int, _Place]
"""In the order of the search: how far the ceiling has fallen, the moves made, and the place."""


def best_score(ladders: Iterable[Iterable[int]]) -> int:
    """The most charge that can be carried out of a building; 5 if it cannot be won."""
    solution = solve(start(ladders))
    assert solution, "the first room is beside the exit"
    return solution.charge


def solve(state: State) -> Solution | None:
    """The best line from here, or None if no line gets out."""
    if state.status != "playing":
        return Solution(charge=state.charge, line=()) if state.status == "exited" else None
    return _Search(state).run()


class _Search:
    def __init__(self, state: State) -> None:
        self._ceiling = state.charge + PAYOUT * state.payouts_left
        self._first = (0, 0, _Place(state.payouts_left, state.floor, state.room))
        placing = sum(room * _stride(floor) for floor, room in enumerate(state.guards, 1))
        self._placings = {self._first: 1 << placing}
        self._ways_in: dict[_Node, list[tuple[Command, _Node]]] = {}
        self._ways_out = cache(lambda place: list(_ways(state, place)))
        self._seen: defaultdict[_Place, int] = defaultdict(int)

    def run(self) -> Solution | None:
        placings, seen, queue = self._placings, self._seen, [self._first]
        exits: list[_Node] = []
        best = -1
        while queue and self._ceiling - queue[0][0] >= best:
            node = heapq.heappop(queue)
            place = node[2]
            fresh = placings[node] = _without(placings[node], seen[place])
            if not fresh:
                continue
            seen[place] |= fresh
            if place.room == OUTSIDE:
                exits.append(node)
                best = max(best, self._charge(node))
            else:
                self._expand(node, fresh, queue)
        if not exits:
            return None
        last = min(exits, key=lambda node: (-self._charge(node), node[1]))
        return Solution(charge=best, line=self._line_to(last))

    def _charge(self, node: _Node) -> int:
        fallen, _, place = node
        return self._ceiling - fallen - PAYOUT * place.payouts

    def _expand(self, node: _Node, fresh: int, queue: list[_Node]) -> None:
        fallen, moves, place = node
        for command, to, price, fall, chase in self._ways_out(place):
            if price and price > self._charge(node):
                continue
            survivors = fresh
            if chase:
                left, right, stride = chase
                survivors = (fresh & left) << stride | (fresh & right) >> stride
            if not (survivors := _without(survivors, self._seen[to])):
                continue
            after = (fallen + fall, moves + 1, to)
            if after in self._placings:
                self._placings[after] |= survivors
                self._ways_in[after].append((command, node))
            else:
                self._placings[after], self._ways_in[after] = survivors, [(command, node)]
                heapq.heappush(queue, after)

    def _line_to(self, node: _Node) -> tuple[Command, ...]:
        """Follow one placing of the guards back to the start."""
        placing = self._placings[node].bit_length() - 1
        line = []
        while node != self._first:
            command, node, placing = next(
                (command, before, earlier)
                for command, before in self._ways_in[node]
                if (earlier := _placing_before(placing, command, node[2])) is not None
                and self._placings[before] >> earlier & 1
            )
            line.append(command)
        return tuple(reversed(line))


def _ways(state: State, place: _Place) -> Iterator[_Way]:
    payouts, floor, room = place
    for command, rooms in _WALKS.items():
        if (to := room + rooms) >= VAULT:
            paid = bool(rooms and to == VAULT and payouts)
            yield _Way(command, _Place(payouts - paid, floor, to), chase=_chase(floor, to))
    if floor > 1:
        yield _Way(Command.DOWN, _Place(payouts, floor - 1, room))
    if state.has_ladder(floor, room):
        yield _Way(Command.UP, _Place(payouts, floor + 1, room))
    if room != VAULT:
        burnt = bool(payouts)
        vault = _Place(payouts - burnt, floor, VAULT)
        yield _Way(Command.TELEPORT, vault, price=room, fall=room + PAYOUT * burnt)


def _without(placings: int, others: int) -> int:
    return placings ^ placings & others  # `& ~` would copy a long negative number twice.


def _placing_before(placing: int, command: Command, after: _Place) -> int | None:
    """None if the guard would have had to come through a wall, or has reached the player."""
    if command not in _WALKS:
        return placing
    stride = _stride(after.floor)
    guard = placing // stride % _ROOMS
    back = 1 if guard > after.room else -1
    possible = guard != after.room and 0 <= guard + back < _ROOMS
    return placing + back * stride if possible else None


def _stride(floor: int) -> int:
    """A placing is a number in base 8, with a digit for each floor's guard."""
    return 1 << 3 * (floor - 1)


@cache
def _chase(floor: int, room: int) -> tuple[int, int, int]:
    """The placings whose guard is too far left to catch, those too far right, and its step."""
    left = right = 0
    stride = _stride(floor)
    for placing in range(_ROOMS**FLOORS):
        guard = placing // stride % _ROOMS
        left |= (guard < room - 1) << placing
        right |= (guard > room + 1) << placing
    return left, right, stride
