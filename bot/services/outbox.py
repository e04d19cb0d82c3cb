"""Results that are stored but have not reached their channel."""

from datetime import datetime, timedelta

from sqlalchemy import delete, func, select

from bot.db.engine import Database
from bot.db.ledger import OutboxRow
from bot.messages.exchange import Announcement

FIRST_RETRY = timedelta(seconds=30)
# Discord blocks an address that keeps collecting 403s, so the waits double up to this.
LONGEST_RETRY = timedelta(minutes=15)
PATIENCE = timedelta(days=14)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: datetime) -> list[Announcement]:
        """The oldest waiting announcement of each channel, if its time has come."""
        firsts = (
            select(func.min(OutboxRow.id))
            .where(OutboxRow.due_at.is_not(None))
            .group_by(OutboxRow.channel_id)
        )
        query = select(OutboxRow).where(OutboxRow.id.in_(firsts), OutboxRow.due_at <= now)
        async with self._database.reading() as session:
            return [
                Announcement(row.id, row.channel_id, row.language, row.letter)
                for row in await session.scalars(query)
            ]

    async def is_empty(self) -> bool:
        async with self._database.reading() as session:
            return await session.scalar(select(func.min(OutboxRow.due_at))) is None

    async def delivered(self, announcement: Announcement) -> None:
        async with self._database.writing() as session:
            await session.execute(delete(OutboxRow).where(OutboxRow.id == announcement.id))

    async def failed(self, announcement: Announcement, now: datetime, *, for_good: bool) -> None:
        """Try again later, or park it. A parked entry can still be read in the log."""
        async with self._database.writing() as session:
            if row := await session.get(OutboxRow, announcement.id):
                wait = min(FIRST_RETRY * 2 ** min(row.attempts, 10), LONGEST_RETRY)
                parked = for_good or now - row.written_at > PATIENCE
                row.due_at = None if parked else now + wait
                row.attempts += 1
