"""What one reader is shown of a scene."""

from dataclasses import dataclass

from bot.campaign.scenes.stored.board import Board
from bot.core.views import View
from rules.core.reference import Reference


@dataclass(frozen=True)
class BoardView(View):
    replaces = False

    board: Board


@dataclass(frozen=True)
class CastView(View):
    scene: int
    party: list[Reference]
    cast: tuple[int, ...]


@dataclass(frozen=True)
class ClosingQuestion(View):
    """Asked before a scene is closed with something unfinished. A game says what, in a subclass."""

    scene: int
    seal: int
    """Changes whenever any of that would."""
