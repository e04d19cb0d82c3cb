"""Views for keeping a campaign moving: the desks, the recap, the undo's preview."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.messages.events import Entry
from bot.messages.prompts import AnyPrompt
from bot.messages.rounds import Board, Member
from bot.messages.table import Clock, Post, Presence, User
from bot.messages.views import View
from rules.core.text import Text
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.sheets import Character
from rules.kolmogorov.terms import Outcome

Measure = Literal["skipped", "order_applied", "recalled", "benched", "unbenched"]
TaskKind = Literal[
    "sheet", "leave", "answer", "overdue", "order", "masterpost", "clock",  # A GM's.
    "undelivered", "dying", "covered",
    "post", "pick", "roll", "threat", "trait", "draft", "desk",  # Anybody's.
]  # fmt: skip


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
    outcome: Outcome | None = None
    deadline: datetime | None = None
    picks: tuple[Text, ...] = ()
    """What a move's maker has asked or picked, where that is left to the GM."""
    debtor: int = 0
    """On a GM's desk, the character who owes it and for whom it can be settled."""
    wording: Literal["late-round", "shield"] | None = None
    """For where its kind's usual words would be untrue."""


@dataclass(frozen=True)
class Awaited:
    """Those for whom a scene waits."""

    scene: str
    names: list[str]


@dataclass(frozen=True)
class Desk(View):
    whose: Literal["gm", "player"]
    tasks: list[Task]
    page: int = 0
    clocks: tuple[Clock, ...] = ()
    awaited: tuple[Awaited, ...] = ()


@dataclass(frozen=True)
class Unanswered(View):
    """The moves that had no answer of their own when a masterpost or a scene's end came."""

    dropped: list[Task]
    kept: list[Task]
    """Questions, which stay on the desk."""
    masterpost: int = 0


@dataclass(frozen=True)
class LooseEnds(View):
    """The question before a scene is closed with something unfinished."""

    scene: int
    dropped: list[Task]
    kept: list[Task]
    mechs: list[str]
    """Those that have not been charged the fight's Fuel."""
    seal: int
    """Changes whenever any of that would."""


@dataclass(frozen=True)
class BoardView(View):
    replaces = False

    board: Board


@dataclass(frozen=True)
class CastView(View):
    scene: int
    party: list[Subject]
    cast: tuple[int, ...]


@dataclass(frozen=True)
class PlayerView(View):
    """What a GM can do about one player who is missing."""

    character: Subject
    player: str
    presence: Presence
    away: bool
    scene: int
    member: Member | None
    """Their place in that scene's round, if they have one."""
    borrowers: list[User]
    pending: list[AnyPrompt]
    dying: bool = False
    in_private_scene: bool = False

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
class SettleView(View):
    character: Subject
    prompt: AnyPrompt
    owed: tuple[AnyPrompt, ...] = ()
    """What has come of it that waits for the same character."""


@dataclass(frozen=True)
class Told:
    """An entry or a post, in the order of the story."""

    item: Entry | Post
    link: str


@dataclass(frozen=True)
class Recap(View):
    replaces = False

    told: list[Told]
    omitted: int


@dataclass(frozen=True)
class UndoPreview(View):
    entries: list[Entry]
    """The one that was picked, then those that depend on it."""
    changes: tuple[Change, ...]
    seal: int
    """Changes whenever `entries` would."""
    landing_again: tuple[int, ...] = ()
    """The hits among them that will land again with the same dice."""
    leaving: tuple[str, ...] = ()
    """The characters who will no longer be in the party."""


@dataclass(frozen=True)
class VoiceForm(View):
    record: int = 0
    """The character who speaks; or the post or the entry that is edited."""
    editing: Literal["post", "entry"] | None = None
    text: str = ""
    limit: int = 4000
    scene: int = 0
    npc: str | None = None
    portrait: str = ""


@dataclass(frozen=True)
class Posted(View):
    post: int
    deleting: bool = False


@dataclass(frozen=True)
class Confirmation(View):
    """The question before something that cannot be undone."""

    what: Literal["delete_campaign", "erase_data"]
    record: int = 0
    name: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    """Empty for what happened between scenes."""
    told: list[Entry | Post]


@dataclass(frozen=True)
class Chronicle(View):
    campaign: str
    for_gm: bool
    cast: list[tuple[str, Character]]
    chapters: list[Chapter]
    private: bool = False
    """It tells of a private scene."""
