"""The alarm for minigames' turn deadlines. They are stored, so a restart only sets it again."""

import asyncio
import logging

import discord

from bot.delivery.courier import Courier
from bot.services.minigames.deadlines import Deadlines

log = logging.getLogger(__name__)

RETRY_SECONDS = 300


class TurnTimer:
    def __init__(self, deadlines: Deadlines, courier: Courier) -> None:
        self._deadlines = deadlines
        self._courier = courier
        self._alarm: asyncio.TimerHandle | None = None
        self._ringing: set[asyncio.Task[None]] = set()
        # Of two windings at once, the one that read the deadlines last must set the alarm last.
        self._winding = asyncio.Lock()

    async def wind(self) -> None:
        """Sleep until the earliest deadline. Call it whenever one may have been set."""
        async with self._winding:
            if deadline := await self._deadlines.earliest():
                self._set((deadline - discord.utils.utcnow()).total_seconds())

    def stop(self) -> None:
        for pending in (self._alarm, *self._ringing):
            if pending:
                pending.cancel()

    def _set(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(max(seconds, 0), self._ring)

    def _ring(self) -> None:
        task = asyncio.create_task(self._enforce_all())
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _enforce_all(self) -> None:
        try:
            passed = await self._deadlines.passed(discord.utils.utcnow())
            if all([await self._enforce(match_id) for match_id in passed]):
                await self.wind()
                return
        except Exception:  # An error would stop the timer for good.
            log.exception("The turn deadlines could not be read")
        self._set(RETRY_SECONDS)

    async def _enforce(self, match_id: int) -> bool:
        try:
            announcements = await self._deadlines.enforce(match_id, discord.utils.utcnow())
        except Exception:  # One broken match must not stop the others.
            log.exception("The deadline of match %s could not be enforced", match_id)
            return False
        for announcement in announcements:
            await self._courier.post(announcement)
        return True
