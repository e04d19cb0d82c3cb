"""What the outbox can carry to a channel. Like events, letters are stored."""

from typing import Annotated, Literal

from pydantic import Field

from bot.messages.events import Entry
from bot.messages.matches import MatchLetter
from bot.messages.priests import CircleLetter, FaithLetter, PriestLetter
from rules.core.model import Model


class EntryLetter(Model):
    """The card of a journal entry."""

    kind: Literal["entry"] = "entry"
    entry: Entry


AnyLetter = Annotated[
    EntryLetter | MatchLetter | PriestLetter | FaithLetter | CircleLetter,
    Field(discriminator="kind"),
]
