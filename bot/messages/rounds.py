"""Where a round stands."""

from datetime import datetime
from typing import Literal

from bot.messages.table import Clock
from rules.core.model import Model
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.field import Sighting
from rules.kolmogorov.sheets import Character, Mech

Standing = Literal["posted", "awaited", "skipped", "away", "benched"]


class Member(Model):
    subject: Subject
    user_id: int
    standing: Standing
    character: Character
    mech: Mech | None
    """The one that they are in."""
    borrower: str = ""


class Board(Model):
    title: str
    round: int
    deadline: datetime | None
    cast: tuple[Member, ...]
    clocks: tuple[Clock, ...] = ()
    """Only those that players may see."""
    foes: tuple[Sighting, ...] = ()

    @property
    def awaited(self) -> list[Member]:
        return [member for member in self.cast if member.standing == "awaited"]

    @property
    def all_posted(self) -> bool:
        acted = any(member.standing in ("posted", "skipped") for member in self.cast)
        return acted and not self.awaited

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline
