"""An undoing, as the journal records it."""

from typing import Literal

from bot.campaign.common.stored import AnyChange
from bot.core.events import Event
from rules.core.model import Words


class Undone(Event):
    told = "paperwork"
    final = ("redone",)

    kind: Literal["undone", "redone"]
    numbers: tuple[int, ...]
    reason: Words
    changes: tuple[AnyChange, ...]
