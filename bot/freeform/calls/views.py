"""Answering a call with dice of one's own, and settling one for a missing player."""

from dataclasses import dataclass

from bot.core.views import View
from rules.core.reference import Reference


@dataclass(frozen=True)
class CallForm(View):
    call: int
    character: Reference
    dice: str
    names: list[str]
    """The saved rolls and numbers that it may name."""


@dataclass(frozen=True)
class CallToSettle(View):
    call: int
    character: Reference
    dice: str
