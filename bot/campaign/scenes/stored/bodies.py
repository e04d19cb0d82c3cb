"""A scene and a clock, as their tables keep them."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from bot.campaign.common.stored import UNSIGNED, Signed
from bot.campaign.setup.stored import MAX_PACE
from rules.core.model import Label, Model, Undoes

MAX_CLOCK = 12


class Extension(Model):
    since: int
    """That of the round which it extends."""
    minutes: int = Field(ge=0, lt=10**8)


class Scene(Model):
    title: Label
    private: bool = False
    cast: Annotated[tuple[int, ...], Undoes.AS_SET] = ()
    left_out: Annotated[tuple[int, ...], Undoes.WHOLE] = ()
    """Those whom the GM passed over in choosing the cast."""
    joined: Annotated[dict[int, datetime], Undoes.BY_KEY] = Field(default_factory=dict)
    """When each came into the cast, if that was after the opening."""
    round: int = 1
    since: int
    """The number of the entry that began the round."""
    began: datetime
    chapter: Label | None = None
    """Which scene of the starter adventure it is, if any."""
    beat: int = 0
    """The last of that chapter's beats to have been played."""
    lost: datetime | None = None
    """When its thread was deleted in mid-play. It waits, as it was, to be reopened or closed."""
    pace: int | None = Field(default=None, ge=0, le=MAX_PACE)
    """In place of the campaign's."""
    extension: Extension | None = None
    summary: Signed = UNSIGNED

    @property
    def cast_only(self) -> bool:
        """Until a private scene has a cast, its thread may hold whoever the GM has put there."""
        return self.private and bool(self.cast or self.left_out)

    @property
    def extra(self) -> timedelta:
        """The time that this round has been given on top of its pace."""
        given = self.extension
        return timedelta(minutes=given.minutes if given and given.since == self.since else 0)


class Clock(Model):
    """Progress towards something, most often the enemy's."""

    name: Label
    size: int = Field(ge=2, le=MAX_CLOCK)
    filled: int = Field(default=0, ge=0, le=MAX_CLOCK)
    secret: bool = False
    on_rest: bool = False
    rested: int | None = None
    """The round, by its `since`, in which a rest last ticked it: the party rests together."""

    def ticked(self, ticks: int) -> "Clock":
        return self.but(filled=max(0, min(self.size, self.filled + ticks)))
