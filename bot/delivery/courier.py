"""Posting stored results as ordinary messages, until they arrive."""

import asyncio
import contextlib
import logging
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord.ext import tasks

from bot.delivery.scribe import Scribe
from bot.delivery.webhooks import Webhooks
from bot.messages.exchange import Announcement
from bot.messages.matches import MatchLetter
from bot.services.outbox import Outbox

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""The ways in which a call to Discord fails. OSError covers time-outs."""
_CLOSED_THREAD = (50083, 160005)  # Archived or locked, which a moderator may yet undo.


class Courier:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox
        self._webhooks = Webhooks(client)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._woken = False

    async def post(self, announcement: Announcement) -> Exception | None:
        """Try once. A failure is returned, and the announcement is tried again later."""
        # One at a time in a channel, so that a card is never edited before it has been sent.
        async with self._turns.setdefault(announcement.channel_id, asyncio.Lock()):
            return await self._post(announcement)

    async def _post(self, announcement: Announcement) -> Exception | None:
        shown = {sent.part: sent for sent in await self._outbox.messages(announcement)}
        scribe = Scribe(self._client, self._webhooks, announcement, shown)
        try:
            await scribe.write(lambda: self._outbox.progressed(announcement, shown.values()))
        except Exception as error:  # One bad card must not stop the others.
            expected = isinstance(error, UNDELIVERED)
            level = logging.WARNING if expected else logging.ERROR
            log.log(level, "Announcement %s: %r", announcement.id, error, exc_info=not expected)
            hopeless = not expected or getattr(error, "status", None) in (400, 404)
            hopeless &= getattr(error, "code", 0) not in _CLOSED_THREAD
            await self._outbox.failed(announcement, discord.utils.utcnow(), for_good=hopeless)
            self.wake()
            return error
        await self._outbox.delivered(announcement, shown.values())
        await self.supersede(announcement)
        return None

    async def supersede(self, announcement: Announcement, *, disarmed: int = 0) -> None:
        """A match's new card has arrived, so the one before it loses its buttons."""
        letter = announcement.letter
        old = letter.match.card if isinstance(letter, MatchLetter) else None
        if old and announcement.mode == "new" and old.message_id != disarmed:
            kind = discord.ChannelType.text
            channel = self._client.get_partial_messageable(old.channel_id, type=kind)
            with contextlib.suppress(*UNDELIVERED):  # Buttons that stay are refused anyway.
                await channel.get_partial_message(old.message_id).edit(view=None)

    def wake(self) -> None:
        """Make rounds until the outbox is empty."""
        self._woken = True
        if not self._rounds.is_running():
            self._rounds.start()

    def stop(self) -> None:
        self._rounds.cancel()

    @tasks.loop(seconds=15)
    async def _rounds(self) -> None:
        self._woken = False
        try:
            while due := await self._outbox.due(discord.utils.utcnow()):
                for announcement in due:
                    await self.post(announcement)
            if await self._outbox.is_empty() and not self._woken:
                self._rounds.stop()
        except Exception:  # An error would end the loop for good.
            log.exception("The outbox could not be read")
