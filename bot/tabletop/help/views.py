"""Help for whoever asks."""

from dataclasses import dataclass
from typing import Literal

from bot.core.views import View


@dataclass(frozen=True)
class TableHelp(View):
    role: Literal["newcomer", "applicant", "player", "gm"]
    step: str
    """The most useful thing for them to do next."""
    count: int = 0
    sent: int = 0
    """The number of the entry that sent an applicant's sheet."""
