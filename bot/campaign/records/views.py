"""The journal and the story, as one reader is shown them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.campaign.codex.stored import Heading, Page
from bot.campaign.common.stored import WaitingCard
from bot.campaign.posts.stored import Post
from bot.core.copies import Copy
from bot.core.events import Entry
from bot.core.spool import Series
from bot.core.views import View


@dataclass(frozen=True)
class EntryView(View):
    replaces = False

    entry: Entry
    prompt: WaitingCard | None = None
    """Its card as it stands now, if it has one that changes."""
    original: str | None = None
    """For a GM, its words before they were edited."""
    picture: Copy | None = None


@dataclass(frozen=True)
class LogPage(View):
    entries: list[Entry]
    user_id: int | None
    notes: bool
    has_older: bool
    has_newer: bool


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
    countless: bool = False
    """More than that are left out."""


@dataclass(frozen=True)
class Chapter:
    title: str
    """Empty for what happened between scenes."""
    told: Series[Entry | Post]
    setup: bool = False
    """It is the paperwork that came before the first scene."""


@dataclass(frozen=True)
class Chronicle(View):
    campaign: str
    for_gm: bool
    cast: list[tuple[str, Any]]
    chapters: list[Chapter]
    private: bool = False
    """It tells of a private scene."""
    names: Mapping[str, str] = field(default_factory=dict)
    """What mentions stand for, by their sign and id."""
    pictures: Series[Copy] = ()
    """Its pictures and portraits."""
    codex: Sequence[tuple[Heading, Page]] = ()
