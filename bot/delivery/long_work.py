"""Giving long jobs their turns, and seeing to those that a restart cut short."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.core.cards.drawing import draw_card
from bot.core.cards.speech import Speech
from bot.core.services import long_jobs
from bot.core.services.long_jobs import SEQUELS, LongJob, own_up
from bot.core.services.store import Store, UnusableDatabase
from bot.core.views import Refused
from bot.delivery import alarm, payloads
from bot.delivery.courier import UNDELIVERED, Courier
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

AT_ONCE = 2
"""Each is of another server, so that one long campaign keeps no short one waiting."""
MOST_WAITING = 100
# A reply waits this long for a job's thread after each of its dozens of system calls.
_SHORT_SLICE, _USUAL_SLICE = 0.0005, sys.getswitchinterval()


class LongWork:
    def __init__(
        self, client: discord.Client, store: Store, courier: Courier, ring: Callable[[], None]
    ) -> None:
        self.people: set[int] = set()
        """Those who have a job waiting or under way."""
        self.kept: dict[Any, Any] = {}
        """What a command keeps for its next use, until a restart."""
        self._client, self._store, self._courier, self._ring = client, store, courier, ring
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._servers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._cut_short: list[LongJob] = []
        self._running = 0

    def admit(self, user_id: int) -> None:
        if user_id in self.people:
            raise Refusal("long-job-running")
        if len(self.people) >= MOST_WAITING:
            raise Refusal("overloaded")
        self.people.add(user_id)

    @asynccontextmanager
    async def turn(self, job: LongJob) -> AsyncIterator[None]:
        async with self._servers.setdefault(job.caller.guild_id or 0, asyncio.Lock()), self._turns:
            with job.spool, self._giving_way():
                yield

    async def look_back(self) -> None:
        """Before any interaction has come, every job's row is an earlier run's."""
        self._cut_short = await long_jobs.cut_short(self._store, discord.utils.utcnow())

    def resume(self) -> None:
        while self._cut_short:
            self._courier.send_off(self._resume(self._cut_short.pop(0)))

    @contextmanager
    def _giving_way(self) -> Iterator[None]:
        """Threads take short turns while any job runs. At other times that would only cost."""
        self._running += 1
        sys.setswitchinterval(_SHORT_SLICE)
        try:
            yield
        finally:
            self._running -= 1
            if not self._running:
                sys.setswitchinterval(_USUAL_SLICE)

    async def _resume(self, job: LongJob) -> None:
        async with self.turn(job):
            try:
                reply = await job.run(SEQUELS.get(job.kind, own_up))
            except Refusal as refusal:
                reply = job.showing(Refused(refusal.code, refusal.values))
            except UnusableDatabase as error:
                log.warning("Job %s must wait: %s", job.caller.interaction_id, error)
                self._cut_short.append(job.afresh())
                asyncio.get_running_loop().call_later(alarm.RETRY_SECONDS, self.resume)
                return
        for announcement in reply.announcements:
            await self._courier.post(announcement)
        self._ring()
        if job.token and reply.view:
            card = draw_card(Speech(job.caller.language, reply.book), reply.view)
            await self._tell(job, payloads.message(card))

    async def _tell(self, job: LongJob, message: dict[str, Any]) -> None:
        """Where they asked, if Discord still allows that; or else in a direct message."""
        client = self._client
        answers = discord.Webhook.partial(client.application_id or 0, job.token, client=client)
        answers.type = discord.WebhookType.application
        with suppress(*UNDELIVERED):
            await answers.send(ephemeral=True, **message)
            return
        try:
            await (await client.create_dm(discord.Object(job.caller.user.id))).send(**message)
        except UNDELIVERED as error:
            log.warning("Nobody was told of job %s: %r", job.caller.interaction_id, error)
