"""What a game's stored models have in common."""

from collections.abc import Collection
from typing import Annotated, Any

from bot.core.kinds import Kinds
from rules.core.model import Model, Words

CHANGES = Kinds("change")
"""The kinds of change to a sheet that a campaign's own events may carry."""
AnyChange = Annotated[Any, CHANGES]


class WaitingCard(Model):
    """The state behind a card that waits for somebody."""

    number: int = 0
    """Of the journal entry that opened it. Its buttons find it by this."""

    def is_by(self, characters: Collection[int], entries: Collection[int]) -> bool:
        """Whether its words are those of the player of these characters, who made these entries."""
        return self.number in entries


class Signed(Model):
    """Words in something that several people share. They go when their own author is erased."""

    by: int
    text: Words = ""

    def __bool__(self) -> bool:
        return bool(self.text)


UNSIGNED = Signed(by=0)
