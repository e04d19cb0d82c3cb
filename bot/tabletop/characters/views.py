"""A sheet, its form, and the questions on the way to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.core.views import View
from rules.core.reference import Reference


@dataclass(frozen=True)
class SheetForm(View):
    sheet: Any
    character: int = 0
    """Zero for a new one."""
    seal: int = 0
    """For a new one, the number of the sent sheet that it will replace, if any."""


@dataclass(frozen=True)
class SheetView(View):
    character: int
    sheet: Any
    player: str
    retired: bool = False
    playable: bool = False
    """By whoever will see it."""
    editable: bool = False
    others: list[Reference] = field(default_factory=list)
    """The other characters that its reader plays."""
    chosen: bool | None = None
    """Whether its reader plays as this one, if it is one of several of their own."""


@dataclass(frozen=True)
class SentSheet(View):
    """The reader's own, which a GM has not approved yet."""

    sheet: Any
    returned: bool
    number: int
    """Of its entry."""
    replaced: Mapping[str, Any] = field(default_factory=dict)
    """The name and number of the one whose place it has just taken."""


@dataclass(frozen=True)
class WhichToEdit(View):
    characters: list[Reference]
    """One that is not approved yet has the id 0."""
    sent: int = 0
    """The number of that one's entry."""


@dataclass(frozen=True)
class WhichToRetire(View):
    characters: list[Reference]


@dataclass(frozen=True)
class RetirementQuestion(View):
    character: Reference


@dataclass(frozen=True)
class DeclineForm(View):
    number: int
    name: str
