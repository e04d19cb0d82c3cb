"""An entry as it now stands: picks made, Luck spent, corrections applied, words edited.

The journal keeps each event as it was recorded. Whatever shows one reads it here, so that its card,
the log, the recap and the chronicle agree.
"""

from collections.abc import Sequence

from bot.campaign.common.services.work import CampaignWork
from bot.core.events import Entry
from bot.core.services.journal import Recorded, entry_of
from bot.core.tables import JournalRow


def entries(work: CampaignWork, rows: Sequence[JournalRow]) -> list[Entry]:
    return work.game.journal.read(work, [entry_of(row) for row in rows])


def entry(work: CampaignWork, row: JournalRow) -> Entry:
    return entries(work, [row])[0]


def refresh(work: CampaignWork, rows: Sequence[JournalRow]) -> None:
    """Redraw these entries' cards, where they are still posted."""
    for row, read in zip(rows, entries(work, rows), strict=True):
        work.publish(Recorded(read, row.channel_id), "refresh")
