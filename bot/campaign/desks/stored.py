"""Whether a player is at the table, and each change to that."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

from bot.core.events import Event
from bot.core.users import User
from rules.core.model import Model, Words
from rules.core.reference import Reference


class Presence(Model):
    """Whether a character's player is at the table. None of it acts by itself."""

    away_until: datetime | None = None
    order: Words = ""
    """What the character does while their player is gone, if the GM applies it."""
    benched: bool = False
    lent_to: User | None = None
    returned: datetime | None = None
    """When somebody last took the character up again. Their time to post runs from then."""

    @property
    def has_orders(self) -> bool:
        """A GM may act for them, to carry out their standing order."""
        return bool(self.order) and not self.benched

    def is_absent(self, now: datetime) -> bool:
        return self.benched or (self.is_away(now) and not self.lent_to)

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until


class PresenceChanged(Event):
    told = "story"
    paperwork = ("away", "back", "skipped", "lent", "recalled", "benched", "unbenched")
    final = False

    kind: Literal[
        "away",
        "back",
        "skipped",
        "order_applied",
        "lent",
        "recalled",
        "benched",
        "unbenched",
        "left",
    ]
    character: Reference
    others: tuple[Reference, ...] = ()
    """The same player's, who go away or come back with them."""
    until: datetime | None = None
    text: Words = ""
    """The standing order."""
    borrower: User | None = None

    def is_by(self, user_id: int, characters: Collection[int]) -> bool:
        return self.character.id in characters
