"""A match, as it is stored and as its channel is told of it."""

from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from bot.core.letters import Letter
from bot.core.users import User
from rules.core.model import Model
from rules.core.text import Language

TURN_HOURS = (12, 24, 48, 72, 0)
"""The turn timers on offer; 0 is none."""

ERASED = User(id=0, name="—")

Phase = Literal["lobby", "playing", "finished", "abandoned"]


class Seat(Model):
    user: User | None = None
    """None for a computer that was seated in the lobby."""
    role: str = ""
    presence: Literal["present", "away", "resigned"] = "present"
    """The computer plays for someone who is away, until they return."""
    missed: int = 0
    """Turns in a row on which the time ran out."""

    @property
    def person(self) -> User | None:
        """Who plays it now, unless the computer does."""
        return self.user if self.presence == "present" else None


class Note(Model):
    """Something that happened to a seat, outside the game's rules."""

    what: Literal["late", "away", "back", "resigned", "replaced"]
    seat: int


class Posted(Model):
    """Where a card is."""

    channel_id: int
    message_id: int


class Match(Model):
    """The game's own settings, state and events are plain JSON here; its rules know their types."""

    language: Language
    host: User
    seats: tuple[Seat, ...]
    settings: dict[str, JsonValue]
    turn_hours: int = 0
    open_to_all: bool = False
    """Anybody may move for the host, and the result is not ranked."""
    private: bool = False
    """Only its one player sees the card, and the channel is told nothing."""
    state: JsonValue = None
    moves: int = 0
    events: tuple[JsonValue, ...] = ()
    """Those that the channel has not been told of."""
    card: Posted | None = None
    """The newest that has arrived. It loses its buttons when another does."""

    @property
    def people(self) -> list[User]:
        """Everybody who has sat in it, but for those who have erased their data."""
        users = {seat.user.id: seat.user for seat in self.seats if seat.user}
        return [user for user in users.values() if user.id != ERASED.id]

    def seats_of(self, user_id: int) -> list[int]:
        """The places that someone holds and has not resigned."""
        return [
            place
            for place, seat in enumerate(self.seats)
            if seat.user and seat.user.id == user_id and seat.presence != "resigned"
        ]


class MatchLetter(Letter):
    """A match as it stood at one moment: its lobby, its board or its result."""

    kind: Literal["match"] = "match"
    id: int
    version: int
    game: str
    phase: Phase
    match: Match
    deadline: datetime | None = None
    notes: tuple[Note, ...] = ()
    notify: tuple[int, ...] = ()

    @property
    def supersedes(self) -> tuple[int, int] | None:
        return (card.channel_id, card.message_id) if (card := self.match.card) else None
