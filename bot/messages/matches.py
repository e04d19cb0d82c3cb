"""Matches of minigames: what is stored of them, and what is shown."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from bot.messages.table import User
from bot.messages.views import View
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


class MatchLetter(Model):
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


@dataclass(frozen=True)
class PrivateMatch(View):
    letter: MatchLetter
    resigning: bool = False
    """A private card can only be changed by a click on it, so it asks the question itself."""


@dataclass(frozen=True)
class MatchPage(View):
    """One of a game's private pages, such as a hand or a shop."""

    letter: MatchLetter
    seat: int | None
    name: str


@dataclass(frozen=True)
class HowToPlay(View):
    replaces = False

    game: str
    fine_print: bool = False


@dataclass(frozen=True)
class ResignQuestion(View):
    replaces = False

    match: int
    replaced: bool
    """The computer would play on in their seat."""


@dataclass(frozen=True)
class MatchLine:
    id: int
    game: str
    channel_id: int
    status: Literal["lobby", "your-turn", "waiting"]


@dataclass(frozen=True)
class MatchList(View):
    matches: list[MatchLine]


@dataclass(frozen=True)
class Standing:
    place: int
    name: str
    wins: int
    played: int
    best: int
    own: bool


@dataclass(frozen=True)
class Leaderboard(View):
    game: str
    standings: list[Standing]


@dataclass(frozen=True)
class GameChannels(View):
    allowed: bool
    """In the channels that are not exceptions."""
    exceptions: list[int]
