"""The rules of Teleport, as its program for the MK-61 calculator plays them."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Literal

from rules.core.model import Model
from rules.core.refusal import Refusal

FLOORS = 4
VAULT = 0
LAST_ROOM = 7
OUTSIDE = 8
FIRST_CHARGE = 5
PAYOUT = 10
PAYOUTS = 8

Ladders = tuple[tuple[int, ...], ...]
"""The rooms with a ladder on floors 1 to 3."""
Status = Literal["playing", "exited", "caught", "lost_in_subspace"]


class Command(IntEnum):
    """The calculator's keys: directions lie around the 5."""

    TELEPORT = 0
    DOWN = 2
    LEFT = 4
    WAIT = 5
    RIGHT = 6
    UP = 8


class State(Model):
    ladders: Ladders
    floor: int = 1
    room: int = LAST_ROOM
    guards: tuple[int, ...] = (VAULT,) * FLOORS
    """The room of each floor's guard, from the ground up."""
    charge: int = FIRST_CHARGE
    payouts_left: int = PAYOUTS
    status: Status = "playing"

    @property
    def guard(self) -> int:
        """The room of the guard on the player's floor."""
        return self.guards[self.floor - 1]

    @property
    def won(self) -> bool:
        return self.status == "exited" and self.charge > FIRST_CHARGE

    def has_ladder(self, floor: int, room: int) -> bool:
        return floor < FLOORS and room in self.ladders[floor - 1]


def start(ladders: Iterable[Iterable[int]]) -> State:
    floors = tuple(tuple(sorted(set(rooms))) for rooms in ladders)
    if len(floors) != FLOORS - 1 or any(
        room not in range(1, OUTSIDE) for rooms in floors for room in rooms
    ):
        raise Refusal("teleport-ladders")
    return State(ladders=floors)


def step(state: State, command: int) -> State:
    """An ignored command returns the same state.

    Like the calculator, it reads any other number below 4 as down, and any above 6 as up.
    """
    if state.status != "playing" or command % 1:
        return state
    if command == Command.TELEPORT:
        return _teleport(state)
    if command < Command.LEFT:
        return state.but(floor=state.floor - 1) if state.floor > 1 else state
    if command > Command.RIGHT:
        climbs = state.has_ladder(state.floor, state.room)
        return state.but(floor=state.floor + 1) if climbs else state
    return _walk(state, int(command) - Command.WAIT)


def _teleport(state: State) -> State:
    if state.room == VAULT:
        return state
    # The program arrives through the vault's own routine, which counts a payout but gives none.
    arrived = state.but(room=VAULT, payouts_left=max(state.payouts_left - 1, 0))
    if state.charge < state.room:
        return arrived.but(status="lost_in_subspace")
    return arrived.but(charge=state.charge - state.room)


def _walk(state: State, rooms: int) -> State:
    room = state.room + rooms
    if room < VAULT:
        return state
    state = state.but(room=room)
    if rooms and room == VAULT and state.payouts_left:
        state = state.but(charge=state.charge + PAYOUT, payouts_left=state.payouts_left - 1)
    if abs(room - state.guard) <= 1:
        return state.but(status="caught")
    guards = list(state.guards)
    guards[state.floor - 1] += 1 if room > state.guard else -1
    return state.but(guards=tuple(guards), status="exited" if room == OUTSIDE else "playing")
