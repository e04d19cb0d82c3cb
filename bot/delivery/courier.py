"""Posting stored results as ordinary messages, until they arrive."""

import logging

import aiohttp
import discord
from discord.ext import tasks

from bot.cards import draw_letter
from bot.cards.speech import Speech
from bot.delivery import payloads
from bot.delivery.pictures import painted
from bot.messages.exchange import Announcement
from bot.services.outbox import Outbox

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""The ways in which a call to Discord fails. OSError covers time-outs."""


class Courier:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox
        self._woken = False

    async def post(self, announcement: Announcement) -> Exception | None:
        """Try once. A failure is returned, and the announcement is tried again later."""
        channel = self._client.get_partial_messageable(announcement.channel_id)
        try:
            card = draw_letter(Speech(announcement.language), announcement.letter)
            for place, page in enumerate(card.pages()):
                # Discord drops a repeat of a nonce, so a retry doubles nothing that has arrived.
                nonce = f"{announcement.channel_id % 10**8}:{announcement.id}:{place}"
                await channel.send(nonce=nonce, **payloads.message(await painted(page)))
        except Exception as error:  # One bad card must not stop the others.
            expected = isinstance(error, UNDELIVERED)
            level = logging.WARNING if expected else logging.ERROR
            log.log(level, "Announcement %s: %r", announcement.id, error, exc_info=not expected)
            hopeless = not expected or getattr(error, "status", None) == 404
            await self._outbox.failed(announcement, discord.utils.utcnow(), for_good=hopeless)
            self.wake()
            return error
        await self._outbox.delivered(announcement)
        return None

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
