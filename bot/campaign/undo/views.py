"""What a GM is shown before an undoing."""

from dataclasses import dataclass

from bot.campaign.common.stored import AnyChange
from bot.core.events import Entry
from bot.core.views import View


@dataclass(frozen=True)
class UndoPreview(View):
    entries: list[Entry]
    """The one that was picked, then those that depend on it."""
    changes: tuple[AnyChange, ...]
    seal: int
    """Changes whenever `entries` would."""
    landing_again: tuple[int, ...] = ()
    """The hits among them that will land again with the same dice."""
    leaving: tuple[str, ...] = ()
    """The characters who will no longer be in the party."""
