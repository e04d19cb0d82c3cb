"""The steps from a sheet to a change in it."""

from dataclasses import dataclass
from hashlib import sha256

from bot.core.views import View
from rules.pbta.sheets import Sheet


@dataclass(frozen=True)
class Parts(View):
    """All that can be changed on a sheet, where one menu cannot hold it."""

    character: int
    sheet: Sheet


@dataclass(frozen=True)
class Part(View):
    """One of them: a number or a note, which opens a form; or a list to tick."""

    character: int
    sheet: Sheet
    key: str
    seal: int

    @property
    def tag(self) -> str:
        return tag_of(self.key)


def tag_of(key: str) -> str:
    """It stands for a key in a form's id, where that might not fit."""
    return sha256(key.encode()).hexdigest()[:12]
