"""Turns whose time has run out."""

from datetime import datetime

from sqlalchemy import func, select

from bot.db.matches import MatchRow
from bot.messages.events import User
from bot.messages.exchange import Announcement, Caller
from bot.messages.matches import Note
from bot.services.minigames.channels import games_allowed
from bot.services.minigames.sitting import Sitting
from bot.services.store import Store
from bot.services.work import Work

MISSES_BEFORE_TAKEOVER = 2

_NOBODY = User(id=0, name="")


class Deadlines:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def earliest(self) -> datetime | None:
        async with self._store.database.reading() as session:
            return await session.scalar(select(func.min(MatchRow.deadline)))

    async def passed(self, now: datetime) -> list[int]:
        async with self._store.database.reading() as session:
            return list(await session.scalars(select(MatchRow.id).where(MatchRow.deadline <= now)))

    async def enforce(self, match_id: int, now: datetime) -> list[Announcement]:
        """Nothing happens if the player has moved in the meantime."""
        async with self._store.database.writing() as session:
            row = await session.get_one(MatchRow, match_id)
            if row.deadline is None or row.deadline > now:
                return []
            clock = Caller(
                interaction_id=0,
                user=_NOBODY,
                guild_id=row.guild_id,
                channel_id=row.channel_id,
                parent_id=row.parent_id,
                in_private_thread=False,
                language=row.body.language,
                at=now,
            )
            work = await self._store.begin(session, clock)
            await _time_out(work, row)
            return work.announcements


async def _time_out(work: Work, row: MatchRow) -> None:
    row.deadline = None
    if not await games_allowed(work):  # Nobody could have moved; the next move restarts the timer.
        return
    sitting = Sitting(work, row)
    for place in sorted(sitting.waiting_for):
        seat = sitting.match.seats[place]
        if seat.person is None:
            continue
        if seat.missed + 1 < MISSES_BEFORE_TAKEOVER:
            sitting.change_seat(place, Note(what="late", seat=place), missed=seat.missed + 1)
        else:
            sitting.change_seat(place, Note(what="away", seat=place), presence="away")
        sitting.play_for(place)
    await sitting.conclude(redraws=False)
