"""The codex, as one reader is shown it."""

from dataclasses import dataclass, field

from bot.campaign.codex.stored import Heading, Page, Topic
from bot.core.copies import Copy
from bot.core.views import View
from rules.core.model import Model
from rules.core.reference import Reference


@dataclass(frozen=True)
class Listed:
    id: int
    head: Heading
    note: bool = False
    """It is the reader's own private note."""


@dataclass(frozen=True)
class Index(View):
    pages: list[Listed]
    shelves: list[str]
    """The topics that have pages, and `notes` if the reader has any."""
    shelf: str = ""
    page: int = 0


@dataclass(frozen=True)
class Namesake:
    """What else the campaign knows under a page's title."""

    voice: bool = False
    portrait: str = ""
    in_game: Model | None = None


@dataclass(frozen=True)
class PageView(View):
    """Its id is 0 for a name that has no page yet. A player's has no GM's part."""

    listed: Listed
    body: Page
    gm: bool = False
    writes: bool = False
    manages: bool = False
    namesake: Namesake = field(default_factory=Namesake)
    picture: Copy | None = None
    party: list[Reference] = field(default_factory=list)
    """For a GM, who may reveal it to them."""


@dataclass(frozen=True)
class PageForm(View):
    page: int = 0
    title: str | None = ""
    """None if the writer may not change it."""
    text: str = ""
    gm_text: str | None = None
    topic: Topic | None = None
    secret: bool | None = None
    upload: str = ""


@dataclass(frozen=True)
class SavePostForm(View):
    message: int
    title: str


@dataclass(frozen=True)
class RemovalQuestion(View):
    listed: Listed
