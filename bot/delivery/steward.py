"""Doing the chores that fall due: boards, nudges, archived threads and late turns."""

import logging
from datetime import datetime

import discord

from bot.delivery.courier import UNDELIVERED, Courier
from bot.delivery.threads import reopen
from bot.services import agenda
from bot.services.store import Store

log = logging.getLogger(__name__)


class Steward:
    def __init__(self, client: discord.Client, store: Store, courier: Courier) -> None:
        self._client = client
        self._store = store
        self._courier = courier

    async def make_round(self) -> datetime | None:
        for chore in await agenda.due(self._store, discord.utils.utcnow()):
            await self.do(chore)
        return await agenda.next_due(self._store)

    async def do(self, chore: agenda.Chore) -> None:
        caller = chore.caller
        try:
            live, reply = await self._store.chore(caller, chore.job)
        except Exception:  # One broken scene or match must not stop the others.
            log.exception("A chore in channel %s failed", caller.channel_id)
            await self._store.chore(caller, chore.give_up)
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
