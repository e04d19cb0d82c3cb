"""Running a service: one interaction, one transaction, applied at most once."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom
from typing import TypeVar, cast

from sqlalchemy import and_, bindparam, delete, insert, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.db.address import UnusableDatabase
from bot.db.campaigns import CampaignRow, CharacterRow, DraftRow, SceneRow
from bot.db.database import Database
from bot.db.ledger import FactRow, Preferences, ReceiptRow, UserRow
from bot.messages.exchange import Caller, Reply
from bot.messages.views import Refused, View
from bot.services import bookkeeping
from bot.services.outbox import Outbox
from bot.services.rulebooks import book_of
from bot.services.work import Work
from bot.shards import EVERY_SERVER, ID_TIME_UNIT, Shards
from rules.core.refusal import Refusal

__all__ = ["AlreadyApplied", "Service", "SlowService", "Store", "UnusableDatabase"]

T = TypeVar("T")
Service = Callable[[Work], View | None]
SlowService = Callable[[Work], Callable[[], View]]

# An id's top bits are its time in milliseconds. Discord repeats events within minutes, not days.
_RECEIPT_LIFE = 24 * 60 * 60 * 1000 * ID_TIME_UNIT
# Often, so that the player who pays for a sweep never waits for a large one.
_SWEEP_EVERY = 60 * 1000 * ID_TIME_UNIT

# Every interaction runs these, and building a statement takes longer than running it.
_RECEIPT = select(ReceiptRow.interaction_id).filter_by(interaction_id=bindparam("key"))
_FILE_RECEIPT = insert(ReceiptRow)
_READER = select(select(UserRow.body).filter_by(id=bindparam("user")).scalar_subquery()).subquery()
_CAMPAIGN = and_(
    CampaignRow.channel_id.in_([bindparam("channel"), bindparam("parent")]),
    CampaignRow.guild_id == bindparam("guild"),
)
_SCENE = and_(SceneRow.campaign_id == CampaignRow.id, SceneRow.thread_id == bindparam("channel"))
_Setting = tuple[Preferences | None, CampaignRow | None, SceneRow | None]
# Always a row: the caller's preferences, and whatever campaign and scene they are in.
_SETTING = (
    select(_READER.c[0], CampaignRow, SceneRow)
    .outerjoin_from(_READER, CampaignRow, _CAMPAIGN)
    .outerjoin(SceneRow, _SCENE)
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

    async def write(self, caller: Caller, service: Service, *, lengthy: bool = False) -> Reply:
        """Run a service and commit; a refusal rolls everything back and becomes the reply."""

        def once(session: Session) -> Reply:
            self._file_receipt(session, caller)
            work = self._begin(session, caller)
            view = service(work)
            bookkeeping.after_service(work)
            return _reply(work, view)

        try:
            return await self.database.write(once, *_locked_by(caller), lengthy=lengthy)
        except Refusal as refusal:
            return await self.refuse(caller, refusal)

    async def read(self, caller: Caller, service: Service) -> Reply:
        """Run a service that changes nothing."""

        def once(work: Work) -> Reply:
            if work.session.connection().scalar(_RECEIPT, {"key": caller.interaction_id}):
                raise AlreadyApplied
            return _reply(work, service(work))

        try:
            return await self.query(caller, once)
        except Refusal as refusal:
            return await self.refuse(caller, refusal)

    async def prepare(self, caller: Caller, service: SlowService) -> Reply:
        """Read at length, and then make the view in a thread, outside the transaction."""

        def gather(session: Session) -> tuple[Callable[[], View], Reply]:
            work = self._begin(session, caller)
            return service(work), _reply(work, None)

        make, reply = await self.database.read(gather, lengthy=True)
        return replace(reply, view=await asyncio.to_thread(make))

    async def query(self, caller: Caller, question: Callable[[Work], T]) -> T:
        return await self.database.read(lambda session: question(self._begin(session, caller)))

    async def chore(self, caller: Caller, job: Callable[[Work], T]) -> tuple[T, Reply]:
        """A transaction that no interaction asked for, so it has no receipt."""

        def unasked(session: Session) -> tuple[T, Reply]:
            work = self._begin(session, caller)
            return job(work), _reply(work, None)

        return await self.database.write(unasked, *_locked_by(caller))

    async def refuse(self, caller: Caller, refusal: Refusal) -> Reply:
        refused = Refused(refusal.code, refusal.values)
        return await self.query(caller, lambda work: _reply(work, refused))

    async def recall(self, key: str) -> str | None:
        fact = select(FactRow.value).filter_by(key=key)
        return await self.database.read(lambda session: session.scalar(fact))

    async def remember(self, key: str, value: str) -> None:
        await self.database.write(lambda session: session.merge(FactRow(key=key, value=value)))

    def _begin(self, session: Session, caller: Caller) -> Work:
        where = {"guild": caller.guild_id, "channel": caller.channel_id, "parent": caller.parent_id}
        found = next(session.execute(_SETTING, {"user": caller.user.id, **where}))
        preferences, campaign, scene = cast(_Setting, found)
        language = (preferences.language if preferences else None) or caller.language
        if campaign and campaign.id == caller.campaign_id:
            caller = replace(caller, campaign_id=None)  # It is no foreign one after all.
        elif caller.campaign_id:
            campaign, scene = _joined_campaign(session, caller), None
        book = book_of(session, campaign)
        work = Work(session, caller, self._rng, book, language, campaign, scene)
        work.before_entry = bookkeeping.before_entry
        return work

    def _file_receipt(self, session: Session, caller: Caller) -> None:
        connection = session.connection()
        try:
            connection.execute(_FILE_RECEIPT, {"interaction_id": caller.interaction_id})
        except IntegrityError:
            raise AlreadyApplied from None
        if self.shards.lead and caller.interaction_id - self._receipts_swept_at > _SWEEP_EVERY:
            stale = caller.interaction_id - _RECEIPT_LIFE
            session.execute(delete(ReceiptRow).where(ReceiptRow.interaction_id < stale))
            self._receipts_swept_at = caller.interaction_id


def _joined_campaign(session: Session, caller: Caller) -> CampaignRow | None:
    """From outside its channel, a campaign is open only to those who take part in it."""
    campaign = session.get(CampaignRow, caller.campaign_id)
    if campaign is None or campaign.guild_id != caller.guild_id:
        return None
    members = {gm.id for gm in campaign.body.gms}
    for table in (CharacterRow, DraftRow):
        members.update(session.scalars(select(table.user_id).filter_by(campaign_id=campaign.id)))
    return campaign if caller.user.id in members else None


def _locked_by(caller: Caller) -> list[int]:
    """Every record belongs to a person or a server, so those two are all that is locked."""
    return [key for key in (caller.user.id, caller.guild_id or caller.channel_id) if key]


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
