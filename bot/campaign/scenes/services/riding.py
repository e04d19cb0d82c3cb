"""Entries that go out with a masterpost, as one message. Each keeps its own number.

The card holds no copy of them, but reads them whenever it is drawn. So none depends on another.
"""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Select, select

from bot.campaign.common.services.work import CampaignWork, Ride
from bot.campaign.records.services import reading
from bot.campaign.scenes.stored.events import Masterpost
from bot.core.services.journal import Recorded
from bot.core.tables import JournalRow


def carry(
    work: CampaignWork, masterpost: Recorded, riders: Callable[[CampaignWork], None]
) -> Recorded:
    ride = Ride(masterpost.entry.number, [])
    riders(replace(work.in_thread(masterpost.channel_id), ride=ride))
    row = work.session.scalars(_numbered(work, ride.masterpost)).one()
    row.event = row.event.but(carries=tuple(ride.numbers))
    return Recorded(reading.entry(work, row), row.channel_id)


def redraw(work: CampaignWork, number: int, *, news: bool) -> None:
    """`news` is posted anew if the card has been deleted."""
    row = work.session.scalar(_numbered(work, number))
    if (
        row and isinstance(row.event, Masterpost) and row.event.carries
    ):  # Or it is still being made.
        entry = reading.entry(work, row)
        quiet = entry.but(event=entry.event.but(notify=()))
        work.publish(Recorded(quiet, row.channel_id), "revise" if news else "refresh")


def _numbered(work: CampaignWork, number: int) -> Select[JournalRow]:
    return select(JournalRow).where(work.own_journal, JournalRow.number == number)
