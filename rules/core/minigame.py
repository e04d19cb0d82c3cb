"""The one protocol of every minigame: start, legal actions, apply an action, outcome.

Seats are numbered from 0. An action is a short string, because it travels inside a button's id.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar, get_args, get_origin

from pydantic import TypeAdapter

from rules.core.model import Model
from rules.core.refusal import Refusal

Settings = TypeVar("Settings", bound=Model)
State = TypeVar("State", bound=Model)
Event = TypeVar("Event")

LONGEST_ACTION = 48


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    """The state after something was done, and what happened on the way."""

    state: State
    events: Sequence[Event] = ()


class Outcome(Model):
    winners: tuple[int, ...]
    """Seats. It is empty when the game itself has won."""
    scores: tuple[int, ...]
    """One for each seat; more is better."""
    ranked: bool = True


class Minigame(ABC, Generic[Settings, State, Event]):
    """Rules over immutable state. All chance comes from the `rng` that a method is given."""

    settings_type: type[Settings]
    """Every field has a default, and those that are a `Literal` or an enum appear in the lobby."""
    state_type: type[State]
    event_type: ClassVar[Any]
    """A model, or a discriminated union of them."""

    seats: ClassVar[range] = range(1, 2)
    """How many seats a match may have."""
    roles: ClassVar[tuple[str, ...]] = ()
    """What a player picks on sitting down, such as a colour or a class."""
    unique_roles: ClassVar[bool] = True
    seats_per_player: ClassVar[int] = 1
    has_computer: ClassVar[bool] = False
    """Whether `choose` plays well enough to fill a seat. Turn timers need it too."""
    has_stakes: ClassVar[bool] = False
    """Something outside waits for its result, so its timer always runs and nobody is replaced."""

    @abstractmethod
    def start(self, settings: Settings, roles: Sequence[str], rng: Random) -> Step[State, Event]:
        """`roles` has one for each seat, and they are empty in a game without roles."""

    def seat_players(
        self, settings: Settings, state: State, players: Sequence[int | None]
    ) -> State:
        """After `start`, for a game that must know which seats are one person's.

        Each seat has the first seat of whoever holds it, or None for a computer.
        """
        return state

    @abstractmethod
    def to_move(self, state: State) -> Sequence[int]:
        """The seats that the game waits for: at least one until it is over, and then none."""

    @abstractmethod
    def actions(self, state: State, seat: int) -> Sequence[str]:
        """Everything that a seat which is to move may do; never nothing."""

    @abstractmethod
    def apply(self, state: State, seat: int, action: str, rng: Random) -> Step[State, Event]:
        """Carry out an action that is known to be legal. Callers use `play`."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None while the game goes on."""

    def choose(self, state: State, seat: int, rng: Random) -> str:
        """The computer's action."""
        return rng.choice(self.actions(state, seat))

    def resign(self, state: State, seat: int) -> Step[State, Event]:
        """A seat is given up and no computer takes it, so the game must not wait for it alone."""
        return Step(state)

    def objection(self, state: State, seat: int, action: str) -> Refusal:
        """Why an action is not legal. A game may have something more helpful to say."""
        return Refusal("illegal-action")

    def loses_at_once(self, state: State, seat: int, action: str) -> bool:
        """By what the player can already see. Such a button is marked, and asks first."""
        return False

    def play(self, state: State, seat: int, action: str, rng: Random) -> Step[State, Event]:
        """Apply an action, or refuse it."""
        if self.outcome(state):
            raise Refusal("match-over")
        if seat not in self.to_move(state):
            raise Refusal("not-your-turn")
        if action not in self.actions(state, seat):
            raise self.objection(state, seat, action)
        return self.apply(state, seat, action, rng)

    def division(self, settings: Settings) -> Mapping[str, str | int]:
        """A game with options ranks results apart by these: by default, by every option."""
        return settings.model_dump(mode="json", include=set(self.options()))

    @property
    def has_stand_in(self) -> bool:
        """Whether the computer plays on for a person who is away or has resigned."""
        return self.has_computer and not self.has_stakes

    @cached_property
    def event_list(self) -> TypeAdapter[list[Event]]:
        """For storing events and reading them back."""
        return TypeAdapter(list[self.event_type])  # type: ignore[name-defined]

    def options(self) -> dict[str, list[str | int]]:
        """The settings that are a choice from a list, with their values as they are stored."""
        options: dict[str, list[str | int]] = {}
        for name, field in self.settings_type.model_fields.items():
            shape = field.annotation
            if get_origin(shape) is Literal:
                options[name] = list(get_args(shape))
            elif isinstance(shape, type) and issubclass(shape, Enum):
                options[name] = [member.value for member in shape]
        return options


AnyMinigame = Minigame[Any, Any, Any]
