"""Going round the scenes that need it: boards, nudges, and threads that have archived."""

import logging
from datetime import datetime

import discord

from bot.delivery.courier import UNDELIVERED, Courier
from bot.delivery.scribe import reopen
from bot.messages.exchange import Caller
from bot.services import upkeep
from bot.services.store import Store

log = logging.getLogger(__name__)


class Steward:
    def __init__(self, client: discord.Client, store: Store, courier: Courier) -> None:
        self._client = client
        self._store = store
        self._courier = courier

    async def make_round(self) -> datetime | None:
        due, following = await self._store.upkeep_due(discord.utils.utcnow())
        for caller in due:
            await self.visit(caller)
        return (await self._store.upkeep_due(discord.utils.utcnow()))[1] if due else following

    async def visit(self, caller: Caller) -> None:
        try:
            live, reply = await self._store.chore(caller, upkeep.tend)
        except Exception:  # One broken scene must not stop the others.
            log.exception("The scene in thread %s could not be tended", caller.channel_id)
            await self._store.chore(caller, upkeep.postpone)
            return
        # discord.py forgets a thread when it archives.
        thread = self._client.get_channel(caller.channel_id)
        if live and getattr(thread, "archived", True):
            try:
                await reopen(self._client, caller.channel_id)
            except UNDELIVERED as error:
                log.warning("Thread %s was not reopened: %r", caller.channel_id, error)
        for announcement in reply.announcements:
            await self._courier.post(announcement)
