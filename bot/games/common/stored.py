"""A match, as it is stored and as its channel is told of it."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import JsonValue

from bot.core.letters import Letter
from bot.core.users import User
from rules.core.minigame import Outcome
from rules.core.model import Model
from rules.core.text import Language

TURN_HOURS = (12, 24, 48, 72, 0)
"""The turn timers on offer; 0 is none."""

HOST_PATIENCE = timedelta(hours=24)
"""After so long without its host, a lobby obeys anybody who is seated in it."""

ERASED = User(id=0, name="—")

CONFIRMED = "~sure"
"""In place of a page's name, on the button that confirms a move."""

AGAIN = "again"
"""What the lobby's button on a finished match asks for."""

Phase = Literal["lobby", "playing", "finished", "abandoned"]


class Seat(Model):
    user: User | None = None
    """None for a computer that was seated in the lobby."""
    role: str = ""
    presence: Literal["present", "away", "resigned"] = "present"
    """The computer plays for someone who is away, until they return."""
    missed: int = 0
    """Turns in a row on which the time ran out."""
    away_until: datetime | None = None
    """From `/away`."""
    excused_until: datetime | None = None
    """A timer waits for somebody who is away, but never past this. It is set once a match."""

    @property
    def person(self) -> User | None:
        """Who plays it now, unless the computer does."""
        return self.user if self.presence == "present" else None

    @property
    def awaited_until(self) -> datetime | None:
        """When the time for a turn starts to run, for somebody who is away."""
        return self.away_until and self.excused_until and min(self.away_until, self.excused_until)


class Note(Model):
    """Something that happened to a seat, outside the game's rules."""

    what: Literal["late", "away", "back", "resigned", "replaced", "left_behind"]
    seat: int


class Posted(Model):
    """Where a card is."""

    channel_id: int
    message_id: int


class Timer(Model):
    """A match's row has one time, when it is next looked at. A turn's end is kept beside that."""

    left: timedelta | None = timedelta(0)
    """From the row's time to the end of the turn; None if the turn has no end."""
    reminded: tuple[int, ...] = ()
    """Seats."""
    stretched: timedelta = timedelta(0)
    """What the turn has gained for somebody's quiet hours."""


class Played(Model):
    """One move, kept for those who were not there."""

    seat: int
    by_computer: bool
    events: tuple[JsonValue, ...]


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
    timer: Timer = Timer()
    history: tuple[Played, ...] = ()
    """The latest moves, in a game whose cards can retell them. Letters leave it out."""
    host_seen: datetime | None = None
    """When the host last touched the lobby."""
    moved_at: datetime | None = None
    asked_since: tuple[int, ...] = ()
    """While several are asked at once: by seat, the oldest version on which it may answer."""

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

    def result_of(self, user_id: int, outcome: Outcome) -> tuple[bool, int]:
        """Whether somebody has won, and their score: only the seats they held at the end count."""
        held = [at for at in self.seats_of(user_id) if self.seats[at].person]
        score = max((outcome.scores[at] for at in held), default=0)
        return any(at in outcome.winners for at in held), score

    def company_of(self, user_id: int) -> list[str]:
        """The names of the other people who are still in it."""
        return [one.name for one in self.people if one.id != user_id and self.seats_of(one.id)]

    @property
    def unhosted_from(self) -> datetime | None:
        """When the lobby's guests may run it. None if they already may."""
        away = any(self.seats[at].away_until for at in self.seats_of(self.host.id))
        return self.host_seen + HOST_PATIENCE if self.host_seen and not away else None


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
    question: str = ""
    """An action that loses at once, which somebody has pressed and may now confirm."""

    @property
    def supersedes(self) -> tuple[int, int] | None:
        return (card.channel_id, card.message_id) if (card := self.match.card) else None


class TurnReminder(Letter):
    """The one call before a turn's time runs out."""

    only_pings = True
    courtesy = True

    kind: Literal["turn_reminder"] = "turn_reminder"
    id: int
    game: str
    deadline: datetime
    notify: tuple[int, ...]
