"""An erasure, as the journal records it."""

from typing import Literal

from bot.core.events import Event
from rules.core.model import Label


class Erased(Event):
    """Somebody's erasure of their data took their character, or their role, out of play."""

    told = "story"
    final = True

    kind: Literal["erased"] = "erased"
    retired: Label = ""
    others: tuple[Label, ...] = ()
    """The same player's other characters."""
