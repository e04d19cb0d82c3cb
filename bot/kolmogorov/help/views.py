"""Help, and a page of the rules."""

from dataclasses import dataclass
from typing import Literal

from bot.core.views import View


@dataclass(frozen=True)
class Help(View):
    role: Literal["guest", "outsider", "newcomer", "player", "gm"]
    """A guest is in a direct message, and an outsider in a channel with no campaign."""
    step: str
    """The most useful thing for them to do next."""
    count: int = 0
    whole: bool = False
    """With more than the five commands that matter most."""


@dataclass(frozen=True)
class Primer(View):
    """How to play Kolmogorov World, on one screen."""

    replaces = False


@dataclass(frozen=True)
class RulePage(View):
    key: str
    others: list[str]
