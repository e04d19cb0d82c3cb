"""Work that goes through a whole campaign, in steps that hold up nobody else.

A job has a row until it ends, so one whose row is there when the bot starts was cut short.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, TypeVar

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bot.core.exchange import Caller, Reply
from bot.core.services.store import Service, Store
from bot.core.services.work import Work
from bot.core.spool import Spool
from bot.core.tables import LongJobRow
from bot.core.users import User
from bot.core.views import Refused, View
from bot.db.engine import served_by
from bot.db.progress import Progress, silent

T = TypeVar("T")
Kind = Literal["chronicle", "export", "import", "deletion", "own_data", "erasure"]
Steps = Callable[["LongJob"], Awaitable[Reply]]

SEQUELS: dict[str, Steps] = {}
"""By kind, what is done about a job that was cut short. Most are only owned up to."""


class Stopped(Exception):
    """Ends the thread of a job that nobody waits for any longer."""


class LongJob:
    def __init__(
        self, store: Store, caller: Caller, kind: Kind, token: str = "", watch: Progress = silent
    ) -> None:
        self.store, self.caller, self.kind, self.token = store, caller, kind, token
        self.spool = Spool()
        self.progress = ("waiting", 0, 0)
        self.reply = Reply(caller.language, caller.language)
        """The languages and the rules in which it is answered."""
        self._watch = watch
        self._stopped = False

    def afresh(self) -> "LongJob":
        return LongJob(self.store, self.caller, self.kind, self.token, self._watch)

    def report(self, step: str, done: int, total: int) -> None:
        """It may be called from any thread."""
        if self._stopped:
            raise Stopped
        self.progress = (step, done, total)
        self._watch(step, done, total)

    def showing(self, view: View) -> Reply:
        return replace(self.reply, view=view)

    async def scan(self, service: Callable[[Any], T]) -> T:
        """Read on one snapshot, in a thread and on a connection of its own."""

        def read(work: Work) -> T:
            # House rules may have been added while it waited.
            self.reply = replace(self.reply, book=work.book, table_language=work.table_language)
            return service(work)

        return await self.store.scan(self.caller, read)

    async def compute(self, call: Callable[[], T]) -> T:
        return await asyncio.to_thread(call)

    async def step(self, service: Callable[[Any], T]) -> T:
        """Write a little. Other writers get their turns between steps."""
        return (await self.store.chore(self.caller, service))[0]

    async def finish(self, service: Service) -> Reply:
        """The step that makes it count, after which a restart has nothing to own up to."""

        def last(work: Work) -> View | None:
            work.session.execute(delete(LongJobRow).filter_by(id=self.caller.interaction_id))
            return service(work)

        return await self.store.write(self.caller, last)

    async def begin(self) -> None:
        caller = self.caller
        row = LongJobRow(
            id=caller.interaction_id,
            kind=self.kind,
            guild_id=caller.guild_id or 0,
            channel_id=caller.channel_id,
            user_id=caller.user.id,
            language=self.reply.language,
            token=self.token,
        )
        await self.store.database.write(lambda session: session.merge(row), row.guild_id)

    async def run(self, steps: Steps) -> Reply:
        """Its row stays if it is cancelled, or if it has left a campaign to be cleared away."""
        over = delete(LongJobRow).filter_by(id=self.caller.interaction_id, campaign_id=None)
        try:
            with self.stopping():
                return await steps(self)
        finally:
            if not self._stopped:
                server = self.caller.guild_id or 0
                await self.store.database.write(lambda session: session.execute(over), server)

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """A thread cannot be cancelled, so the job's is told to end."""
        try:
            yield
        except asyncio.CancelledError:
            self._stopped = True
            raise


async def own_up(job: LongJob) -> Reply:
    return job.showing(Refused("long-job-cut", {"job": job.kind}))


def hold(work: Work, campaign_id: int | None) -> None:
    """Note the hidden campaign that the caller's job is filling or emptying."""
    job = update(LongJobRow).filter_by(id=work.caller.interaction_id)
    work.session.execute(job.values(campaign_id=campaign_id))


def held(work: Work) -> int | None:
    job = select(LongJobRow.campaign_id).filter_by(id=work.caller.interaction_id)
    return work.session.scalar(job)


async def cut_short(store: Store, now: datetime) -> list[LongJob]:
    def read(session: Session) -> list[LongJob]:
        ours = select(LongJobRow).where(served_by(store.shards, LongJobRow.guild_id))
        return [_job_of(store, row, now) for row in session.scalars(ours.order_by(LongJobRow.id))]

    return await store.database.read(read)


def _job_of(store: Store, row: LongJobRow, now: datetime) -> LongJob:
    caller = replace(
        Caller.nobody(row.guild_id, row.channel_id, None, now),
        interaction_id=row.id,
        user=User(id=row.user_id, name=""),
        language=row.language,
    )
    kind: Any = row.kind
    return LongJob(store, caller, kind, row.token)
