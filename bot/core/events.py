"""What the journal records: an event, and the numbered entry around it.

Events are stored: a field may be added with a default, but not renamed or removed. Each holds names
as they were at the time, and ids instead of translated text.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated, ClassVar, Literal, Self

from bot.core.kinds import Kinds
from bot.core.users import User
from rules.core.model import Label, Model, UserIds, Words

Told = Literal["story", "paperwork", "folded"]
"""Paperwork is left out of the players' chronicle. The folded is told on the card it changed."""


class Event(Model):
    told: ClassVar[Told]
    paperwork: ClassVar[tuple[str, ...]] = ()
    """Which of its kinds are that, although the rest are story."""
    final: ClassVar[bool | tuple[str, ...]]
    """Whether it cannot be undone; or which of its kinds cannot."""
    needs_open_scene: ClassVar[bool] = False
    """It names no sheet that it needs, but cannot happen in a thread that is no open scene."""
    voice: ClassVar[Literal["gm", "player"] | None] = None
    """Whose telling of the story its words are."""

    kind: Label = ""
    notify: UserIds = ()
    """The only users whom its card may ping."""
    rides: int | None = None
    """The number of the masterpost that it went out with, and whose card shows it."""

    @property
    def is_final(self) -> bool:
        return self.final if isinstance(self.final, bool) else self.kind in self.final

    @property
    def is_paperwork(self) -> bool:
        return self.told == "paperwork" or self.kind in self.paperwork

    @property
    def words(self) -> str:
        """The prose that came with it."""
        words = getattr(self, "text", None) or getattr(self, "comment", "")
        return words if isinstance(words, str) else ""

    @property
    def picture(self) -> str:
        """The name of the one that came with it."""
        return ""

    @property
    def addressee(self) -> str:
        """The character whom its words answer."""
        return ""

    @property
    def shown_on(self) -> int | None:
        """The number of the card that shows it, if that is another entry's."""
        return self.rides

    @property
    def repeated_after(self) -> int | None:
        """The undoing that took it back only to apply it again, as this entry."""
        return None

    def is_by(self, user_id: int, characters: Collection[int]) -> bool:
        """Whether its words are this player's, although a GM made the entry."""
        return False

    def retold(self) -> Self:
        """As a book tells it: without the choices that its card still offers."""
        return self

    def stand_in(self) -> "Hidden":
        return Hidden()


class Editable(Event):
    """Its author may change its words."""

    original: Words | None = None
    """What they were before the first edit, which is kept for the GM."""

    longest: ClassVar[int] = 4000
    needs_words: ClassVar[bool] = True

    def author(self, maker: int) -> int:
        """Who may edit it, given who made the entry."""
        return maker

    def reworded(self, text: str) -> Self:
        return self.but(text=text)


class Hidden(Event):
    """Stands in for an event that its reader may not see."""

    told = "story"
    final = False

    kind: Literal["hidden"] = "hidden"
    whisper: bool = False
    confided: bool = False
    """A secret of the story was told to one player."""


EVENTS = Kinds()
AnyEvent = Annotated[Event, EVENTS]


class Entry(Model):
    """A numbered line of the journal."""

    number: int
    user: User
    at: datetime
    secret: bool = False
    voided_by: int | None = None
    void_reason: Words = ""
    overtaken: bool = False
    """Later play has taken it back or settled it, without undoing it."""
    event: AnyEvent

    @property
    def words(self) -> str:
        return self.event.words

    @property
    def original(self) -> str | None:
        return self.event.original if isinstance(self.event, Editable) else None

    def hidden(self) -> "Entry":
        return self.but(event=self.event.stand_in(), void_reason="", overtaken=False)
