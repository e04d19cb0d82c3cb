"""The desks, and what a GM can do from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.campaign.common.stored import WaitingCard
from bot.campaign.desks.stored import Presence
from bot.campaign.posts.stored import Post
from bot.campaign.scenes.stored.board import Member
from bot.campaign.scenes.stored.bodies import Clock
from bot.campaign.setup.stored import Pause
from bot.core.events import Entry
from bot.core.exchange import Trouble
from bot.core.users import User
from bot.core.views import View
from rules.core.reference import Reference
from rules.core.text import Text

Measure = Literal["skipped", "order_applied", "recalled", "benched", "unbenched"]
TaskKind = str
"""Its words are `task.<kind>`. A game may add kinds."""


@dataclass(frozen=True)
class Task:
    """One thing that awaits somebody."""

    kind: TaskKind
    campaign: int
    record: int
    name: str
    link: str
    place: str = ""
    """The scene or the campaign."""
    scene: int = 0
    move: Text | None = None
    outcome: str | None = None
    deadline: datetime | None = None
    picks: tuple[Text, ...] = ()
    """What a move's maker has asked or picked, where that is left to the GM."""
    debtor: int = 0
    """On a GM's desk, the character who owes it and for whom it can be settled."""
    wording: Literal["late-round", "shield"] | None = None
    """For where its kind's usual words would be untrue."""
    game: str = ""
    """For a match, the key of its title. Its `place` is then the other players."""
    played: str = ""
    """The key of its campaign's game."""
    against: str = ""
    """Whoever is attacking."""


@dataclass(frozen=True)
class Awaited:
    """Those for whom a scene waits."""

    scene: str
    names: list[str]
    missed: Sequence[int] = ()
    """How many rounds in a row each has missed before this one."""


@dataclass(frozen=True)
class Desk(View):
    whose: Literal["gm", "player"]
    tasks: list[Task]
    page: int = 0
    clocks: tuple[Clock, ...] = ()
    awaited: tuple[Awaited, ...] = ()
    scenes: tuple[tuple[int, str], ...] = ()
    """The open ones, whose rounds a GM may end at any time."""
    pause: Pause | None = None


@dataclass(frozen=True)
class PlayerView(View):
    """What a GM can do about one player who is missing."""

    character: Reference
    player: str
    presence: Presence
    away: bool
    scene: int
    member: Member | None
    """Their place in that scene's round, if they have one."""
    borrowers: list[User]
    pending: list[WaitingCard]
    dying: bool = False
    in_private_scene: bool = False
    debts: tuple[Task, ...] = ()
    """What the pending cards ask of them."""

    @property
    def has_orders(self) -> bool:
        return self.member is not None and self.presence.has_orders

    @property
    def measures(self) -> list[Measure]:
        """What can be done now, besides lending the character."""
        silent = self.member is not None and not (self.member.posted or self.presence.benched)
        possible: dict[Measure, object] = {
            "skipped": silent,
            "order_applied": silent and self.presence.order,
            "recalled": self.presence.lent_to,
            "benched": not self.presence.benched,
            "unbenched": self.presence.benched,
        }
        return [measure for measure, open_ in possible.items() if open_]


@dataclass(frozen=True)
class Undelivered:
    item: Entry | Post | int | None
    """A number stands for a new state of that entry's card, and None for a post's deletion."""
    channel_id: int
    parked: bool
    """Otherwise it is still being tried."""
    trouble: Trouble | None = None


@dataclass(frozen=True)
class UndeliveredList(View):
    shown: list[Undelivered]
    more: int
    last: int
    """The id of the last one shown, so that clearing them spares the rest."""
