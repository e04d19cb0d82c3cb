"""A PbtA game's rules, to read and to change."""

from dataclasses import dataclass, field
from typing import Literal

from bot.core.views import View
from rules.core.text import Text


@dataclass(frozen=True)
class Overview(View):
    occasion: Literal["read", "example", "replaced", "asked"]
    for_gm: bool
    files: tuple[tuple[str, bytes], ...] = ()
    """The rules as they were before an upload."""
    withdrawn: tuple[Text, ...] = ()
    lost: tuple[Text, ...] = ()
    """The stats and attributes that the upload took off the sheets."""


@dataclass(frozen=True)
class RulePage(View):
    """Its keys are such as `moves:bargain`. With none, it is the list of all."""

    key: str
    related: list[str] = field(default_factory=list)
    editable: bool = False


@dataclass(frozen=True)
class NearPages(View):
    """The pages that are like a query which names no one page."""

    typed: str
    keys: list[str]


@dataclass(frozen=True)
class RuleForm(View):
    kind: str
    key: str
    """Empty for a new one."""
    boxes: dict[str, str]
