"""What the bot must do unasked, and when. All of it is stored, so a restart loses none.

A process sees only the chores of its own shards, so each is done by one.
"""

from datetime import datetime

from sqlalchemy.orm import Session

from bot.core.services.hooks import SCHEDULES, Chore
from bot.core.services.store import Store


async def due(store: Store, now: datetime) -> list[Chore]:
    def read(session: Session) -> list[Chore]:
        return [chore for one in SCHEDULES for chore in one.due(session, now, store.shards)]

    return await store.database.read(read)


async def next_due(store: Store) -> datetime | None:
    def read(session: Session) -> datetime | None:
        times = (one.earliest(session, store.shards) for one in SCHEDULES)
        return min(filter(None, times), default=None)

    return await store.database.read(read)
