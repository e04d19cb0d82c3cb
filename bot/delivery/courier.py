"""Posting stored results as ordinary messages, until they arrive."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import tasks

from bot import logs, metrics
from bot.core.exchange import PASSING, SHUT_OUT, Announcement, Sent
from bot.core.services.outbox import Outbox
from bot.core.services.store import UnusableDatabase
from bot.delivery.sender import Sender
from bot.delivery.troubles import UNDELIVERED, Undeliverable, trouble_of
from bot.delivery.webhooks import Webhooks

__all__ = ["UNDELIVERED", "Courier"]

log = logging.getLogger(__name__)

_CALLS_AT_ONCE = 50  # Discord takes as many a second from a bot.


class Courier:
    """Each channel is served by a task of its own, so that a stuck one holds up no other."""

    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self.calls = asyncio.Semaphore(_CALLS_AT_ONCE)
        self.errands: set[asyncio.Task[None]] = set()
        self.on_change: Callable[[int, int], Awaitable[None]] = _ignore
        """Told the server and the channel, when one has begun or ceased to refuse letters."""
        self._client = client
        self._outbox = outbox
        self._webhooks = Webhooks(client)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._visited: set[int] = set()
        self._in_hand: set[int] = set()
        self._woken = False
        self._stopped = False

    @contextmanager
    def leaving(self, announcements: Iterable[Announcement]) -> Iterator[None]:
        """The rounds leave these to the caller, however long Discord keeps it waiting."""
        keys = {one.id for one in announcements}
        self._in_hand |= keys
        try:
            yield
        finally:
            self._in_hand -= keys

    async def post(self, announcement: Announcement) -> Exception | None:
        """Try once. A failure is returned, and the announcement is tried again later."""
        if not self._outbox.shards.serve(announcement.guild_id):
            return None  # Another process will find it.
        try:
            return await self._post(announcement, fresh=True)
        except UnusableDatabase as error:
            self._postpone(announcement, error)
            return error

    async def arrived(self, announcement: Announcement, shown: Iterable[Sent] | None) -> None:
        """It has been seen, so trouble with noting that is no concern of the player's."""
        try:
            await self._outbox.delivered(announcement, shown)
        except UnusableDatabase as error:
            self._postpone(announcement, error)

    async def retire_previous(self, announcement: Announcement, clicked: int = 0) -> None:
        """The card that a new one supersedes loses its buttons, unless a click has seen to that."""
        channel_id, message_id = announcement.letter.supersedes or (0, clicked)
        if announcement.mode == "new" and message_id != clicked:
            kind = discord.ChannelType.text
            channel = self._client.get_partial_messageable(channel_id, type=kind)
            with suppress(*UNDELIVERED):  # Buttons that stay are refused anyway.
                await channel.get_partial_message(message_id).edit(view=None)

    def speaks_through(self, webhook_id: int) -> bool:
        return self._webhooks.is_ours(webhook_id)

    def send_off(self, errand: Coroutine[Any, Any, None]) -> None:
        """Run it beside everything else."""
        task = asyncio.create_task(errand)
        self.errands.add(task)
        task.add_done_callback(self._came_back)

    def wake(self) -> None:
        """Make rounds until the outbox is empty."""
        self._woken = True
        if not self._rounds.is_running() and not self._stopped:
            self._rounds.start()

    def stop(self) -> None:
        """Errands that are under way finish the post in hand."""
        self._stopped = True
        self._rounds.cancel()

    @tasks.loop(seconds=15)
    async def _rounds(self) -> None:
        logs.interaction_id.set(None)  # It is inherited from whoever woke the courier.
        self._woken = False
        try:
            due = await self._outbox.due(discord.utils.utcnow())
            for channel_id in {one.channel_id for one in due} - self._visited:
                self._visited.add(channel_id)
                self.send_off(self._visit(channel_id))
            if not due and await self._outbox.is_empty() and not self._woken:
                self._rounds.stop()
        except UnusableDatabase as error:
            log.warning("The outbox must wait: %s", error)
        except Exception:  # An error would end the loop for good.
            log.exception("The outbox could not be read")

    async def _visit(self, channel_id: int) -> None:
        cleared = False
        try:
            while due := await self._outbox.due(discord.utils.utcnow(), channel_id):
                if self._stopped or due[0].id in self._in_hand:
                    return
                if await self._post(due[0], fresh=False) is None and not cleared:
                    cleared = True
                    await self.on_change(due[0].guild_id, channel_id)
        except UnusableDatabase as error:
            log.warning("Channel %s must wait: %s", channel_id, error)
        finally:
            self._visited.discard(channel_id)

    async def _post(self, announcement: Announcement, *, fresh: bool) -> Exception | None:
        # One at a time in a channel, so that a card is never edited before it has been sent.
        async with self._turns.setdefault(announcement.channel_id, asyncio.Lock()), self.calls:
            waits, sent = await self._outbox.standing(announcement)
            # A fresh card goes out even if a later letter will redraw it, for its pings.
            if not waits and not (fresh and announcement.mode == "new"):
                return None
            shown = {one.part: one for one in sent}
            picture = await self._outbox.picture(announcement)
            sender = Sender(self._client, self._webhooks, announcement, shown, picture)
            try:
                await sender.write(lambda: self._outbox.progressed(announcement, shown.values()))
            except UnusableDatabase:
                raise
            except Exception as error:  # noqa: BLE001 - one bad card must not stop the others
                await self._failed(announcement, error)
                return error
            metrics.POSTS.labels("arrived").inc()
            await self.arrived(announcement, shown.values())
            await self.retire_previous(announcement)
            return None

    async def _failed(self, announcement: Announcement, error: Exception) -> None:
        expected = isinstance(error, (*UNDELIVERED, Undeliverable))
        level = logging.WARNING if expected else logging.ERROR
        where = (announcement.id, announcement.channel_id)
        log.log(level, "Announcement %s to channel %s: %r", *where, error, exc_info=not expected)
        metrics.POSTS.labels("failed").inc()
        trouble, now = trouble_of(error) if expected else "refused", discord.utils.utcnow()
        news = await self._outbox.failed(
            announcement, now, for_good=trouble not in PASSING, trouble=trouble
        )
        if news and trouble in SHUT_OUT:
            await self.on_change(announcement.guild_id, announcement.channel_id)
        self.wake()

    def _postpone(self, announcement: Announcement, error: UnusableDatabase) -> None:
        log.warning("Announcement %s must wait: %s", announcement.id, error)
        self.wake()

    def _came_back(self, errand: asyncio.Task[None]) -> None:
        self.errands.discard(errand)
        if errand.cancelled() or not (error := errand.exception()):
            return
        if isinstance(error, UnusableDatabase):
            log.warning("An errand must wait: %s", error)
            self._client.dispatch("outage")
        else:
            log.error("An errand failed", exc_info=error)
        self.wake()


async def _ignore(_guild_id: int, _channel_id: int) -> None:
    pass
