"""Running a service: one interaction, one transaction, applied at most once."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any, TypeVar

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.core.exchange import Caller, Reply
from bot.core.services import lapses
from bot.core.services.hooks import CAMPAIGNS
from bot.core.services.outbox import Outbox
from bot.core.services.work import Work
from bot.core.tables import FactRow, ReceiptRow
from bot.core.views import Notice, Refused, View
from bot.db.address import UnusableDatabase
from bot.db.database import Database
from bot.db.prepared import Prepared
from bot.shards import EVERY_SERVER, ID_TIME_UNIT, Shards
from rules.core.refusal import Refusal

__all__ = ["AlreadyApplied", "Service", "SlowService", "Store", "UnusableDatabase"]

T = TypeVar("T")
Service = Callable[[Any], View | None]
"""It is given a `Work`, and may ask for the subclass that its own layer knows."""
SlowService = Callable[[Any], Callable[[], View]]

# An id's top bits are its time in milliseconds. Discord repeats events within minutes, not days.
_RECEIPT_LIFE = 24 * 60 * 60 * 1000 * ID_TIME_UNIT
# Often, so that the player who pays for a sweep never waits for a large one.
_SWEEP_EVERY = 60 * 1000 * ID_TIME_UNIT

_RECEIPT = Prepared(select(ReceiptRow.interaction_id).filter_by(interaction_id=bindparam("key")))
_FILE_RECEIPT = Prepared(insert(ReceiptRow))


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
            view = service(_current(work))
            work.before_commit()
            return _reply(work, view or (Notice("unposted") if work.effects.unposted else None))

        try:
            return await self.database.write(once, *_locked_by(caller), lengthy=lengthy)
        except Refusal as refusal:
            return await self.refuse(caller, refusal)

    async def read(self, caller: Caller, service: Service) -> Reply:
        """Run a service that changes nothing."""

        def once(work: Work) -> Reply:
            if _RECEIPT.run(work.session, {"key": caller.interaction_id}):
                raise AlreadyApplied
            return _reply(work, service(_current(work)))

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

    async def query(self, caller: Caller, question: Callable[[Any], T]) -> T:
        return await self.database.read(lambda session: question(self._begin(session, caller)))

    async def scan(self, caller: Caller, question: Callable[[Any], T]) -> T:
        return await self.database.scan(lambda session: question(self._begin(session, caller)))

    async def chore(self, caller: Caller, job: Callable[[Any], T]) -> tuple[T, Reply]:
        """A transaction that no interaction asked for, so it has no receipt."""

        def unasked(session: Session) -> tuple[T, Reply]:
            work = self._begin(session, caller)
            return job(work), _reply(work, None)

        return await self.database.write(unasked, *_locked_by(caller))

    async def in_steps(self, caller: Caller, step: Callable[[Any], bool]) -> None:
        """Repeat a chore that posts nothing until it returns False. Other writers go between."""
        while (await self.chore(caller, step))[0]:
            pass

    async def refuse(self, caller: Caller, refusal: Refusal) -> Reply:
        refused = Refused(refusal.code, refusal.values)
        return await self.query(replace(caller, games=None), lambda work: _reply(work, refused))

    async def recall(self, key: str) -> str | None:
        fact = select(FactRow.value).filter_by(key=key)
        return await self.database.read(lambda session: session.scalar(fact))

    async def remember(self, key: str, value: str) -> None:
        await self.database.write(lambda session: session.merge(FactRow(key=key, value=value)))

    def _begin(self, session: Session, caller: Caller) -> Work:
        return CAMPAIGNS.get().begin(session, caller, self._rng)

    def _file_receipt(self, session: Session, caller: Caller) -> None:
        try:
            _FILE_RECEIPT.run(session, {"interaction_id": caller.interaction_id})
        except IntegrityError:
            raise AlreadyApplied from None
        if self.shards.lead and caller.interaction_id - self._receipts_swept_at > _SWEEP_EVERY:
            stale = caller.interaction_id - _RECEIPT_LIFE
            session.execute(delete(ReceiptRow).where(ReceiptRow.interaction_id < stale))
            self._receipts_swept_at = caller.interaction_id


def _current(work: Work) -> Work:
    if work.caller.drawn and lapses.covers(work.session, work.caller.drawn.last, [0]):
        raise Refusal("restored")
    return work


def _locked_by(caller: Caller) -> list[int]:
    """Every record belongs to a person or a server, so those two are all that is locked."""
    return [key for key in (caller.user.id, caller.guild_id or caller.channel_id) if key]


def _reply(work: Work, view: View | None) -> Reply:
    return Reply(
        language=work.language,
        table_language=work.table_language,
        view=view,
        shared=work.effects.shared,
        announcements=tuple(work.effects.announcements),
        clicked=work.effects.clicked,
        removes_buttons=work.effects.removes_buttons,
        foreign=work.caller.campaign_id,
        wakes_chores=work.effects.wakes_chores,
        book=work.book,
        wakes_courier=work.effects.wakes_courier,
        plain=work.plain,
        vouches=work.effects.vouches,
        asides=tuple(work.effects.asides),
    )
