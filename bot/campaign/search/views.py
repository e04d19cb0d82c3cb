"""What a search has found."""

from dataclasses import dataclass

from bot.campaign.codex.views import Listed
from bot.campaign.posts.stored import Post
from bot.campaign.search.query import Query
from bot.core.events import Entry
from bot.core.views import View


@dataclass(frozen=True)
class Found:
    item: Entry | Post
    link: str


@dataclass(frozen=True)
class FoundPage:
    listed: Listed
    text: str


@dataclass(frozen=True)
class Results(View):
    query: Query
    pages: list[FoundPage]
    found: list[Found]
    older: tuple[int, int] | None
    """The place in the story from which the search goes on, if there is more."""
