"""An entry as it now stands: picks made, Luck spent, corrections applied, words edited.

The journal keeps each event as it was recorded. Whatever shows one reads it here, so that its card,
the log, the recap and the chronicle agree.
"""

from collections.abc import Sequence

from sqlalchemy import select

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.scenes.stored.events import Masterpost
from bot.core.events import Entry
from bot.core.services.journal import Recorded, entry_of
from bot.core.tables import JournalRow


def entries(work: CampaignWork, rows: Sequence[JournalRow]) -> list[Entry]:
    read = work.game.journal.read(work, [entry_of(row) for row in rows])
    return [_with_riders(work, one) for one in read]


def entry(work: CampaignWork, row: JournalRow) -> Entry:
    return entries(work, [row])[0]


def refresh(work: CampaignWork, rows: Sequence[JournalRow]) -> None:
    """Redraw these entries' cards, where they are still posted."""
    if hosts := {row.event.shown_on for row in rows} - {None, *(row.number for row in rows)}:
        carrying = select(JournalRow).where(work.own_journal, JournalRow.number.in_(hosts))
        rows = [*rows, *work.session.scalars(carrying.filter_by(kind="masterpost"))]
    for row, read in zip(rows, entries(work, rows), strict=True):
        work.publish(Recorded(read, row.channel_id), "refresh")


def _with_riders(work: CampaignWork, entry: Entry) -> Entry:
    event = entry.event
    if not (isinstance(event, Masterpost) and event.carries):
        return entry
    carried = select(JournalRow).where(work.own_journal, JournalRow.number.in_(event.carries))
    rows = work.session.scalars(carried.order_by(JournalRow.number))
    riders = [entry_of(row) for row in rows if row.event.rides == entry.number]
    return entry.but(event=event.but(riders=tuple(work.game.journal.read(work, riders))))
