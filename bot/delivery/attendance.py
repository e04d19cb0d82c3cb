"""Where and when the bot is there to be played with: its connections and its servers."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.core.services import departures, downtime
from bot.core.services.store import Store
from bot.delivery import alarm
from bot.delivery.courier import Courier
from bot.shards import Shards

log = logging.getLogger(__name__)

_NOTE_EVERY = timedelta(minutes=1)


class Attendance:
    def __init__(self, client: discord.Client, store: Store, courier: Courier) -> None:
        self._client, self._store, self._courier = client, store, courier
        self._noted: datetime | None = None
        """Empty until the first connection has been made up for."""
        self._watching = False
        self._cut_off: dict[int, datetime | None] = {}
        self._absences: dict[int, datetime] = {}
        """By shard, the start of one that has yet to be made up for."""
        self._departed: set[int] = set()

    def next_round(self, due: datetime | None) -> datetime | None:
        """Hourly while any clock runs, so a crash is taken for an hour too long at most."""
        self._watching = due is not None
        return due and min(due, self._hour_after())

    def disconnected(self, shard_id: int) -> None:
        self._cut_off.setdefault(shard_id, self._noted)

    def connected(self, shard_id: int, *, replayed: bool) -> None:
        """Discord replays what was missed only if the old session is resumed."""
        since = self._cut_off.pop(shard_id, None)
        if since and not replayed:
            self._absences.setdefault(shard_id, since)

    def missed(self) -> None:
        """With no database the bot is as good as away, so that time is made up for too."""
        own = self._store.shards
        for shard_id in range(self._client.shard_count or 1) if own.are_all else own.ids:
            self._absences.setdefault(shard_id, discord.utils.utcnow())

    async def left(self, guild_id: int) -> None:
        log.info("Removed from server %s; its data is kept for %s", guild_id, departures.KEPT)
        self._departed.add(guild_id)
        leave = partial(departures.leave, guild_id=guild_id, now=discord.utils.utcnow())
        await self._store.database.write(leave, guild_id)

    async def joined(self, guild_id: int) -> bool:
        """Returns whether the bot had been there before."""
        if guild_id not in self._departed:
            return False
        come_back = partial(departures.come_back, guild_id=guild_id, now=discord.utils.utcnow())
        await self._store.database.write(come_back, guild_id)
        self._departed.discard(guild_id)
        self._courier.wake()
        return True

    async def check_in(self) -> Shards | None:
        """Make up for any absence. Returns the shards whose chores can be done now."""
        now, own = discord.utils.utcnow(), self._store.shards
        count, absences = self._client.shard_count or 1, dict(self._absences)
        asleep = self._watching and now > self._hour_after() + downtime.NEGLIGIBLE
        if self._noted is None or asleep:
            last = partial(downtime.last_present, shards=own)
            since = self._noted or await self._store.database.read(last) or now
            await self._make_up_for(own, min([since, *absences.values()]), now, absences)
            self._client.dispatch("return")
        elif absences:
            for shard_id, since in absences.items():
                await self._make_up_for(Shards(count, (shard_id,)), since, now, [shard_id])
            self._client.dispatch("return")
        elif now - self._noted >= _NOTE_EVERY:
            await self.note()
        if not self._cut_off:
            return own
        ids = set(range(count) if own.are_all else own.ids) - self._cut_off.keys()
        return Shards(count, tuple(sorted(ids))) if ids else None

    async def note(self) -> None:
        """Not while an absence is owed, so that the next run would still make up for it."""
        if self._noted and not self._absences:
            now = discord.utils.utcnow()
            await self._store.database.write(self._noting(now))
            self._noted = now

    async def _make_up_for(
        self, shards: Shards, since: datetime, now: datetime, settled: Iterable[int]
    ) -> None:
        present = {guild.id for guild in self._client.guilds}
        make_up = partial(downtime.make_up_for, shards=shards, present=present, away=(since, now))
        note = self._noting(now)
        # In one transaction, so that no absence is made up for twice.
        departed, _ = await self._store.database.write(lambda one: (make_up(one), note(one)))
        for shard_id in settled:
            del self._absences[shard_id]
        self._departed |= departed
        self._courier.wake()
        self._noted = now
        for guild_id in filter(self._client.get_guild, departed):  # It has come in the meantime.
            await self.joined(guild_id)

    def _hour_after(self) -> datetime:
        return (self._noted or discord.utils.utcnow()) + timedelta(seconds=alarm.LONGEST_SLEEP)

    def _noting(self, now: datetime) -> partial[None]:
        """If the process dies while a shard is cut off, its absence began with that."""
        at = min(filter(None, self._cut_off.values()), default=now)
        return partial(downtime.note_present, shards=self._store.shards, at=at)
