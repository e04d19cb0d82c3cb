"""What the outbox can carry to a channel. Like events, letters are stored."""

from typing import Annotated, ClassVar, Literal, NamedTuple, Protocol, Self

from bot.core.events import Entry
from bot.core.kinds import Kinds
from rules.core.model import Model


class Voice(Protocol):
    """Words that are posted under a name and a portrait of their own."""

    @property
    def speaker(self) -> str: ...
    @property
    def portrait(self) -> str: ...
    @property
    def text(self) -> str: ...


class Quote(NamedTuple):
    """The message that a post answers. Any part of it may be empty."""

    link: str
    speaker: str
    words: str


class Letter(Model):
    only_pings: ClassVar[bool] = False
    """It calls people to a card that is there already."""
    courtesy: ClassVar[bool] = False
    """Nobody need hear of it if it does not arrive."""

    @property
    def voice(self) -> Voice | None:
        """Without one, it is drawn as a card."""
        return None

    @property
    def quote(self) -> Quote | None:
        return None

    @property
    def picture(self) -> str:
        """The name of the campaign's picture that goes with it."""
        return ""

    @property
    def resurfaces(self) -> bool:
        """Its slot's messages are taken down, and it is posted at the foot of the channel."""
        return False

    @property
    def admits(self) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        """Whom it adds to its thread, and whom it removes. Its card is shown only if that fails."""
        return None

    @property
    def supersedes(self) -> tuple[int, int] | None:
        """The channel and the message that lose their buttons when it arrives."""
        return None

    @property
    def pings(self) -> tuple[int, ...]:
        return getattr(self, "notify", ())

    def pinging(self, users: tuple[int, ...]) -> Self:
        return self.but(notify=users)


class EntryLetter(Letter):
    """The card of a journal entry."""

    kind: Literal["entry"] = "entry"
    entry: Entry

    @property
    def picture(self) -> str:
        return "" if self.entry.voided_by else self.entry.event.picture

    @property
    def pings(self) -> tuple[int, ...]:
        return self.entry.event.notify

    def pinging(self, users: tuple[int, ...]) -> Self:
        return self.but(entry=self.entry.but(event=self.entry.event.but(notify=users)))


class Withdrawal(Letter):
    """Takes down the messages of its slot."""

    kind: Literal["withdrawal"] = "withdrawal"


LETTERS = Kinds()
AnyLetter = Annotated[Letter, LETTERS]
