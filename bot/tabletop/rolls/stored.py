"""A roll, as the journal records it."""

from typing import Literal

from pydantic import Field

from bot.core.events import Event
from rules.core.dice.expressions import Result
from rules.core.model import Label, Words


class Rolled(Event):
    told = "story"
    final = False

    kind: Literal["rolled"] = "rolled"
    results: tuple[Result, ...] = Field(min_length=1)
    comment: Words = ""
    character: Label = ""
    title: Label = ""
    """The name of the saved roll."""
    answers: int | None = None
    """The number of the GM's call for it."""
