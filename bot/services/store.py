"""Running a service: one interaction, one transaction, applied at most once."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from random import Random, SystemRandom
from typing import TypeVar

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncSession

from bot.db.address import UnusableDatabase
from bot.db.campaigns import CampaignRow, CharacterRow, DraftRow
from bot.db.engine import Database
from bot.db.ledger import FactRow, ReceiptRow, UserRow
from bot.messages.exchange import Caller, Reply
from bot.messages.views import Refused, View
from bot.services.outbox import Outbox
from bot.services.rulebooks import book_of
from bot.services.work import Work
from bot.shards import EVERY_SERVER, ID_TIME_UNIT, Shards
from rules.core.refusal import Refusal

__all__ = ["AlreadyApplied", "Service", "Store", "UnusableDatabase"]

T = TypeVar("T")
Service = Callable[[Work], Awaitable[View | None]]

# An id's top bits are its time in milliseconds. Discord repeats events within minutes, not days.
_RECEIPT_LIFE = 24 * 60 * 60 * 1000 * ID_TIME_UNIT
# Often, so that the player who pays for a sweep never waits for a large one.
_SWEEP_EVERY = 60 * 1000 * ID_TIME_UNIT

# Every interaction runs these, and building a statement takes longer than running it.
_RECEIPT = select(ReceiptRow.interaction_id).filter_by(interaction_id=bindparam("key"))
_FILE_RECEIPT = insert(ReceiptRow)
_PREFERENCES = select(UserRow.body).filter_by(id=bindparam("key"))
_NEAREST_CAMPAIGN = (
    select(CampaignRow)
    .where(CampaignRow.channel_id.in_([bindparam("channel"), bindparam("parent")]))
    .filter_by(guild_id=bindparam("guild"))
    .order_by(CampaignRow.channel_id != bindparam("channel"))  # A thread's own comes first.
)


class AlreadyApplied(Exception):
    """Discord has delivered an interaction again."""


class Store:
    def __init__(
        self, database: Database, rng: Random | None = None, shards: Shards = EVERY_SERVER
    ) -> None:
        self.database = database
        self.shards = shards
        self.outbox = Outbox(database, shards)
        self._rng = rng or SystemRandom()
        self._receipts_swept_at = 0

    async def write(self, caller: Caller, service: Service) -> Reply:
        """Run a service and commit; a refusal rolls everything back and becomes the reply."""
        try:
            async with self._writing(caller) as session:
                await self._file_receipt(session, caller)
                work = await self.begin(session, caller)
                return _reply(work, await service(work))
        except Refusal as refusal:
            return await self.refuse(caller, refusal)

    async def read(self, caller: Caller, service: Service) -> Reply:
        """Run a service that changes nothing."""
        try:
            async with self.database.reading() as session:
                await _check_receipt(session, caller)
                work = await self.begin(session, caller)
                return _reply(work, await service(work))
        except Refusal as refusal:
            return await self.refuse(caller, refusal)

    async def query(self, caller: Caller, question: Callable[[Work], Awaitable[T]]) -> T:
        async with self.database.reading() as session:
            return await question(await self.begin(session, caller))

    async def chore(self, caller: Caller, job: Callable[[Work], Awaitable[T]]) -> tuple[T, Reply]:
        """A transaction that no interaction asked for, so it has no receipt."""
        async with self._writing(caller) as session:
            work = await self.begin(session, caller)
            return await job(work), _reply(work, None)

    async def refuse(self, caller: Caller, refusal: Refusal) -> Reply:
        async with self.database.reading() as session:
            return _reply(await self.begin(session, caller), Refused(refusal.code, refusal.values))

    async def recall(self, key: str) -> str | None:
        async with self.database.reading() as session:
            return await session.scalar(select(FactRow.value).where(FactRow.key == key))

    async def remember(self, key: str, value: str) -> None:
        async with self.database.writing() as session:
            await session.merge(FactRow(key=key, value=value))

    async def begin(self, session: AsyncSession, caller: Caller) -> Work:
        connection = await session.connection()
        preferences = await connection.scalar(_PREFERENCES, {"key": caller.user.id})
        language = (preferences.language if preferences else None) or caller.language
        where = {"guild": caller.guild_id, "channel": caller.channel_id, "parent": caller.parent_id}
        campaign = await session.scalar(_NEAREST_CAMPAIGN, where)
        if campaign and campaign.id == caller.campaign_id:
            caller = replace(caller, campaign_id=None)  # It is no foreign one after all.
        elif caller.campaign_id:
            campaign = await _joined_campaign(session, caller)
        return Work(
            session, caller, self._rng, await book_of(session, campaign), language, campaign
        )

    def _writing(self, caller: Caller) -> AbstractAsyncContextManager[AsyncSession]:
        """Every record belongs to a person or a server, so those two are all that is locked."""
        keys = (caller.user.id, caller.guild_id or caller.channel_id)
        return self.database.writing(*filter(None, keys))

    async def _file_receipt(self, session: AsyncSession, caller: Caller) -> None:
        connection = await session.connection()
        try:
            await connection.execute(_FILE_RECEIPT, {"interaction_id": caller.interaction_id})
        except IntegrityError:
            raise AlreadyApplied from None
        if self.shards.lead and caller.interaction_id - self._receipts_swept_at > _SWEEP_EVERY:
            stale = caller.interaction_id - _RECEIPT_LIFE
            await session.execute(delete(ReceiptRow).where(ReceiptRow.interaction_id < stale))
            self._receipts_swept_at = caller.interaction_id


async def _joined_campaign(session: AsyncSession, caller: Caller) -> CampaignRow | None:
    """From outside its channel, a campaign is open only to those who take part in it."""
    campaign = await session.get(CampaignRow, caller.campaign_id)
    if campaign is None or campaign.guild_id != caller.guild_id:
        return None
    members = {gm.id for gm in campaign.body.gms}
    for table in (CharacterRow, DraftRow):
        members.update(
            await session.scalars(select(table.user_id).filter_by(campaign_id=campaign.id))
        )
    return campaign if caller.user.id in members else None


async def _check_receipt(session: AsyncSession, caller: Caller) -> None:
    connection = await session.connection()
    if await connection.scalar(_RECEIPT, {"key": caller.interaction_id}):
        raise AlreadyApplied


def _reply(work: Work, view: View | None) -> Reply:
    return Reply(
        language=work.language,
        table_language=work.table_language,
        view=view,
        shared=work.shared,
        announcements=tuple(work.announcements),
        clicked=work.clicked,
        disarms=work.disarms,
        foreign=work.caller.campaign_id,
        stirs=work.stirs,
        book=work.book,
        wakes_courier=work.wakes_courier,
    )
