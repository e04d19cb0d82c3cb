"""The forms and private cards on the way to a move."""

from dataclasses import dataclass

from bot.core.events import Entry
from bot.core.views import View
from rules.core.reference import Reference
from rules.core.text import Text


@dataclass(frozen=True)
class MoveForm(View):
    character: Reference
    scene: int
    moves: list[str]
    others: list[Reference]


@dataclass(frozen=True)
class Holdings(View):
    character: Reference
    held: dict[str, int]
    """By the id of the move that gave it."""
    source: int
    """The number of the card that it was opened from, if any."""


@dataclass(frozen=True)
class AnswerForm(View):
    number: int
    name: str
    origin: str


@dataclass(frozen=True)
class Settling(View):
    """A card on which a GM picks or rolls for a missing player."""

    entry: Entry
    character: int


@dataclass(frozen=True)
class WhichTarget(View):
    """For a called move that is aimed at somebody."""

    call: int
    stat: str
    settling: int
    actor: Reference
    move: Text
    targets: list[Reference]
