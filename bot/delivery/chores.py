"""Doing the chores that fall due: boards, nudges, archived threads and late turns."""

import logging
from collections.abc import Sequence
from datetime import datetime

import discord

from bot.core.exchange import Announcement
from bot.core.services import agenda
from bot.core.services.hooks import Chore
from bot.core.services.store import Store, UnusableDatabase
from bot.delivery.courier import UNDELIVERED, Courier
from bot.delivery.threads import reopen

log = logging.getLogger(__name__)


class ChoreRunner:
    def __init__(self, client: discord.Client, store: Store, courier: Courier) -> None:
        self._client = client
        self._store = store
        self._courier = courier

    async def make_round(self) -> datetime | None:
        """Do what is due. Returns when to look again."""
        for chore in await agenda.due(self._store, discord.utils.utcnow()):
            await self.do(chore)
        return await agenda.next_due(self._store)

    async def do(self, chore: Chore) -> None:
        caller = chore.caller
        try:
            live, reply = await self._store.chore(caller, chore.job)
        except UnusableDatabase:  # It is no fault of the chore's, so it stays due.
            self._courier.wake()
            raise
        except Exception:  # One broken scene or match must not stop the others.
            log.exception("A chore in channel %s failed", caller.channel_id)
            await self._store.chore(caller, chore.give_up)
            return
        # discord.py forgets a thread when it archives.
        thread = self._client.get_channel(caller.channel_id)
        archived = caller.channel_id if live and getattr(thread, "archived", True) else None
        if archived or reply.announcements:
            self._courier.send_off(self._tell(archived, reply.announcements))

    async def _tell(self, archived: int | None, announcements: Sequence[Announcement]) -> None:
        with self._courier.leaving(announcements):
            try:
                if archived:
                    async with self._courier.calls:
                        await reopen(self._client, archived)
            except UNDELIVERED as error:
                log.warning("Thread %s was not reopened: %r", archived, error)
            for announcement in announcements:
                await self._courier.post(announcement)
