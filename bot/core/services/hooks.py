"""What the core asks of features, which it cannot import. `Feature.install` fills the lists."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, Literal, Protocol

from sqlalchemy import ColumnElement, SQLColumnExpression
from sqlalchemy.orm import Session

from bot.core.exchange import Announcement, Caller, Sent
from bot.core.installed import Installed
from bot.core.letters import Letter
from bot.core.services.work import Work
from bot.core.views import View
from bot.shards import Shards

Job = Callable[[Any], bool | None]
"""It is given a `Work`."""
Servers = Callable[[SQLColumnExpression[int]], ColumnElement[bool]]
"""Some servers, as a condition on a column of their ids."""


@dataclass(frozen=True)
class Chore:
    """Something that the bot does unasked."""

    caller: Caller
    job: Job
    """It returns True if its thread should be kept from archiving."""
    give_up: Job
    """Run if the job fails, so that it is not due again at once."""
    looks_first: bool = False
    """The client must look at the channel in Discord before the job can be done."""


class Campaigns(Protocol):
    """Any channel may belong to a campaign, which sets its language and its rules."""

    def begin(self, session: Session, caller: Caller, rng: Random) -> Work: ...
    def book_of(self, session: Session, campaign_id: int | None) -> object: ...
    def existing(self, session: Session, campaign_ids: Collection[int | None]) -> set[int]: ...


class Schedule(Protocol):
    """A feature's chores on the servers of some shards."""

    def due(self, session: Session, now: datetime, shards: Shards) -> list[Chore]: ...
    def earliest(self, session: Session, shards: Shards) -> datetime | None: ...
    def pause(self, session: Session, servers: Servers, since: datetime, now: datetime) -> None:
        """The bot has been away from these servers for this time."""


class PersonalData(Protocol):
    """A feature's part of `/mydata`, on every server. Each is given the caller's `Work`.

    A long list in an export is an iterator, which is read while the transaction lasts.
    """

    @property
    def export(self) -> Callable[[Any], dict[str, object]]: ...
    @property
    def erase(self) -> Callable[[Any], None]: ...


class Tracker(Protocol):
    """Keeps track of the messages of a feature's letters that have no slot."""

    def remember(
        self, session: Session, announcement: Announcement, shown: Iterable[Sent]
    ) -> None: ...
    def to_refresh(self, session: Session, letter: Letter) -> list[Sent]: ...
    def shut_out(self, session: Session, letter: Letter) -> None:
        """Its channel is gone, or will not take it."""


@dataclass(frozen=True)
class AwaitingMatch:
    """A match that waits for somebody: for their move, their start, or their return to a seat."""

    need: Literal["turn", "lobby", "seat"]
    id: int
    game: str
    """The key of its title."""
    company: list[str]
    link: str
    deadline: datetime | None


class Matches(Protocol):
    """The part of `/todo`, `/away` and `/back` that is outside campaigns, on one server."""

    def awaiting(self, work: Work) -> list[AwaitingMatch]: ...
    def away_until(self, work: Work) -> datetime | None: ...
    def go_away(self, work: Work, until: datetime) -> View | None:
        """Says what becomes of their matches, if they have any."""

    def come_back(self, work: Work) -> bool:
        """Returns whether they were away."""


CAMPAIGNS = Installed[Campaigns]("campaigns")
SCHEDULES: list[Schedule] = []
PERSONAL_DATA: list[PersonalData] = []
ERASURE_CHECKS: list[Callable[[Any], object]] = []
"""Each raises a refusal if the caller cannot be erased yet."""
ERASURE_STEPS: list[Callable[[Any], Awaitable[None]]] = []
"""Each is given the `LongJob`, and does beforehand what would be too long for one transaction."""
TRACKERS: list[Tracker] = []
MATCHES: list[Matches] = []
