"""Results that are stored but have not reached their channel."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime, timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.db.campaigns import CampaignRow
from bot.db.engine import Database
from bot.db.ledger import MessageRow, OutboxRow
from bot.db.matches import MatchRow
from bot.messages.exchange import Announcement, Sent
from bot.messages.matches import MatchLetter, Posted
from bot.services.work import announcement_of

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
            return [announcement_of(row) for row in await session.scalars(query)]

    async def is_empty(self) -> bool:
        async with self._database.reading() as session:
            return await session.scalar(select(func.min(OutboxRow.due_at))) is None

    async def messages(self, announcement: Announcement) -> list[Sent]:
        """Those that show its slot now."""
        if isinstance(announcement.letter, MatchLetter) and announcement.mode == "refresh":
            async with self._database.reading() as session:
                return await _card_to_refresh(session, announcement.letter)
        if announcement.slot is None:
            return []
        async with self._database.reading() as session:
            rows = await session.scalars(select(MessageRow).filter_by(**_slot(announcement)))
            return [Sent(row.id, row.part, row.by_webhook) for row in rows]

    async def progressed(self, announcement: Announcement, shown: Iterable[Sent]) -> None:
        """Remember the parts that have arrived, so that a retry sends only the rest."""
        async with self._database.writing() as session:
            await _remember(session, announcement, shown)

    async def delivered(
        self, announcement: Announcement, shown: Iterable[Sent] | None = None
    ) -> None:
        async with self._database.writing() as session:
            await session.execute(delete(OutboxRow).where(OutboxRow.id == announcement.id))
            if shown is not None:
                await _remember(session, announcement, shown)

    async def failed(self, announcement: Announcement, now: datetime, *, for_good: bool) -> None:
        """Try again later, or park it. A parked entry can still be read in the log."""
        async with self._database.writing() as session:
            if row := await session.get(OutboxRow, announcement.id):
                wait = min(FIRST_RETRY * 2 ** min(row.attempts, 10), LONGEST_RETRY)
                parked = for_good or now - row.written_at > PATIENCE
                row.due_at = None if parked else now + wait
                row.attempts += 1


def _slot(announcement: Announcement) -> dict[str, object]:
    return {"campaign_id": announcement.campaign_id, "slot": announcement.slot}


async def _remember(
    session: AsyncSession, announcement: Announcement, shown: Iterable[Sent]
) -> None:
    if isinstance(announcement.letter, MatchLetter):
        await _remember_card(session, announcement.letter.id, announcement.channel_id, shown)
    if not announcement.slot:
        return
    # The campaign may have been deleted while its letter was on the way.
    if await session.get(CampaignRow, announcement.campaign_id):
        slot = _slot(announcement)
        await session.execute(delete(MessageRow).filter_by(**slot))
        session.add_all(MessageRow(**asdict(sent), **slot) for sent in shown)


async def _remember_card(
    session: AsyncSession, match_id: int, channel_id: int, shown: Iterable[Sent]
) -> None:
    """The buttons are on a card's last part."""
    last = max(shown, key=lambda sent: sent.part, default=None)
    if last and (row := await session.get(MatchRow, match_id)):
        row.body = row.body.but(card=Posted(channel_id=channel_id, message_id=last.id))


async def _card_to_refresh(session: AsyncSession, letter: MatchLetter) -> list[Sent]:
    """None once the match has moved on, or an old position would cover the new one."""
    row = await session.get(MatchRow, letter.id)
    card = row.body.card if row and row.version == letter.version else None
    return [Sent(card.message_id, 0)] if card else []
