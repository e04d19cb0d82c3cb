"""Help for whoever asks."""

from dataclasses import dataclass
from typing import Literal

from bot.core.views import View


@dataclass(frozen=True)
class TableHelp(View):
    role: Literal["newcomer", "player", "gm"]
    step: str
    """The most useful thing for them to do next."""
    count: int = 0
