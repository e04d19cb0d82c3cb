"""Results that are stored but have not reached their channel."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.db.campaigns import CampaignRow
from bot.db.engine import Database, lock, served_by
from bot.db.ledger import MessageRow, OutboxRow
from bot.messages.exchange import Announcement, Sent
from bot.messages.matches import MatchLetter
from bot.services.minigames import posted
from bot.services.rulebooks import book_of
from bot.shards import Shards
from rules.kolmogorov.rulebook import Rulebook

FIRST_RETRY = timedelta(seconds=30)
# Discord blocks an address that keeps collecting 403s, so the waits double up to this.
LONGEST_RETRY = timedelta(minutes=15)
PATIENCE = timedelta(days=14)

Arrival = tuple[Announcement, tuple[Sent, ...] | None]
"""With the messages that now show its slot, unless they are the same as before."""

_CLEAR = delete(OutboxRow).where(OutboxRow.id == bindparam("key"))
_FORGET = delete(MessageRow).filter_by(campaign_id=bindparam("owner"), slot=bindparam("place"))
_LIVING = select(CampaignRow.id).where(CampaignRow.id.in_(bindparam("keys", expanding=True)))


class Outbox:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.shards = shards
        self._database = database
        self._ours = served_by(shards, OutboxRow.guild_id)
        self._arrivals: list[Arrival] = []
        self._settling = asyncio.Lock()

    async def due(self, now: datetime, channel_id: int | None = None) -> list[Announcement]:
        """The oldest waiting announcement of each channel, or of one, if its time has come."""
        await self.settle()
        firsts = select(func.min(OutboxRow.id)).where(OutboxRow.due_at.is_not(None), self._ours)
        firsts = firsts.filter_by(channel_id=channel_id) if channel_id else firsts
        query = select(OutboxRow).where(
            OutboxRow.id.in_(firsts.group_by(OutboxRow.channel_id)), OutboxRow.due_at <= now
        )
        async with self._database.reading() as session:
            due = []
            for row in list(await session.scalars(query)):
                owner = await session.get(CampaignRow, row.campaign_id) if row.campaign_id else None
                due.append(_announcement(row, await book_of(session, owner)))
            return due

    async def is_empty(self) -> bool:
        soonest = select(func.min(OutboxRow.due_at)).where(self._ours)
        async with self._database.reading() as session:
            return await session.scalar(soonest) is None

    async def count(self) -> dict[str, int]:
        counts = select(func.count(), func.count(OutboxRow.due_at)).where(self._ours)
        async with self._database.reading() as session:
            stored, waiting = (await session.execute(counts)).one()
        return {"waiting": waiting, "parked": stored - waiting}

    async def standing(self, announcement: Announcement) -> tuple[bool, list[Sent]]:
        """Whether it still waits, and the messages that show its slot now."""
        await self.settle()
        async with self._database.reading() as session:
            waits = await session.scalar(select(OutboxRow.id).filter_by(id=announcement.id))
            if isinstance(announcement.letter, MatchLetter) and announcement.mode == "refresh":
                return bool(waits), await posted.to_refresh(session, announcement.letter)
            shown = select(MessageRow.id, MessageRow.part, MessageRow.by_webhook)
            shown = shown.filter_by(campaign_id=announcement.campaign_id, slot=announcement.slot)
            rows = await session.execute(shown) if announcement.slot else ()
            return bool(waits), [Sent(*row) for row in rows]

    async def progressed(self, announcement: Announcement, shown: Iterable[Sent]) -> None:
        """Remember the parts that have arrived, so that a retry sends only the rest."""
        async with self._database.writing(announcement.guild_id) as session:
            await _remember(session, [(announcement, tuple(shown))])

    async def delivered(
        self, announcement: Announcement, shown: Iterable[Sent] | None = None
    ) -> None:
        """If the database is down this raises, and the arrival is kept for the next `settle`."""
        self._arrivals.append((announcement, None if shown is None else tuple(shown)))
        await self.settle(announcement)

    async def settle(self, awaited: Announcement | None = None) -> None:
        """Clear all that has arrived in one transaction, which under load is many for one."""
        async with self._settling:
            if not any(awaited is None or one is awaited for one, _ in self._arrivals):
                return
            async with self._database.writing() as session:
                arrivals = self._arrivals[:]
                await lock(session, *sorted({one.guild_id for one, _ in arrivals}))
                connection = await session.connection()
                await connection.execute(_CLEAR, [{"key": one.id} for one, _ in arrivals])
                await _remember(session, arrivals)
            del self._arrivals[: len(arrivals)]

    async def failed(self, announcement: Announcement, now: datetime, *, for_good: bool) -> None:
        """Try again later, or park it on the GM's desk.

        What has no GM is let go instead: `/log` and `/games` still have it.
        """
        async with self._database.writing(announcement.guild_id) as session:
            row = await session.get(OutboxRow, announcement.id)
            if row is None:
                return
            row.attempts += 1
            if not for_good and now - row.written_at <= PATIENCE:
                row.due_at = now + min(FIRST_RETRY * 2 ** min(row.attempts - 1, 10), LONGEST_RETRY)
            elif row.is_news:
                row.due_at = None
            else:
                await session.delete(row)


def _announcement(row: OutboxRow, book: Rulebook) -> Announcement:
    return Announcement(
        row.id,
        row.guild_id,
        row.channel_id,
        row.language,
        row.letter,
        campaign_id=row.campaign_id,
        slot=row.slot,
        mode=row.mode,
        book=book,
    )


async def _remember(session: AsyncSession, arrivals: Sequence[Arrival]) -> None:
    for announcement, arrived in arrivals:
        await posted.remember(session, announcement, arrived or ())
    slots = {
        (one.campaign_id, one.slot): shown
        for one, shown in arrivals
        if one.slot and shown is not None
    }
    if not slots:
        return
    connection = await session.connection()
    await connection.execute(_FORGET, [{"owner": owner, "place": slot} for owner, slot in slots])
    # A campaign may have been deleted while its letter was on the way.
    living = set(await connection.scalars(_LIVING, {"keys": [owner for owner, _ in slots]}))
    rows = [
        {**asdict(sent), "campaign_id": owner, "slot": slot}
        for (owner, slot), shown in slots.items()
        for sent in shown
        if owner in living
    ]
    if rows:
        await connection.execute(insert(MessageRow), rows)
