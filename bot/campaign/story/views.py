"""The story so far, as one reader may know it."""

from dataclasses import dataclass
from typing import Any

from bot.campaign.codex.views import Listed
from bot.campaign.scenes.stored.board import Board
from bot.core.views import View


@dataclass(frozen=True)
class Summary:
    scene: int
    title: str
    text: str


@dataclass(frozen=True)
class OpenScene:
    board: Board
    words: str
    """Of the post that began the round."""
    link: str
    joined: bool
    """The reader has a character in it."""


@dataclass(frozen=True)
class Story(View):
    campaign: str
    pitch: str
    summaries: list[Summary]
    earlier: int
    """How many more come before those."""
    unfinished: list[Listed]
    party: list[tuple[str, Any]]
    scenes: list[OpenScene]
    gm: bool
    playing: bool


@dataclass(frozen=True)
class SummaryForm(View):
    summary: Summary
