"""What the bot must do unasked, and when. All of it is stored, so a restart loses none.

A process sees only the chores of its own shards, so each is done by one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.db.campaigns import CampaignRow, UpkeepRow
from bot.db.engine import served_by
from bot.messages.exchange import Caller
from bot.services import upkeep
from bot.services.minigames import deadlines
from bot.services.store import Store
from bot.services.work import Work

Job = Callable[[Work], bool | None]


@dataclass(frozen=True)
class Chore:
    caller: Caller
    job: Job
    """It returns True if its thread should be kept from archiving."""
    give_up: Job
    """Run if the job fails, so that it is not due again at once."""


def tending(caller: Caller) -> Chore:
    return Chore(caller, upkeep.tend, upkeep.postpone)


async def due(store: Store, now: datetime) -> list[Chore]:
    scenes = select(UpkeepRow.thread_id, CampaignRow.guild_id, CampaignRow.channel_id)
    scenes = scenes.join(CampaignRow).where(UpkeepRow.due_at <= now)
    scenes = scenes.where(served_by(store.shards, CampaignRow.guild_id))

    def read(session: Session) -> list[Chore]:
        threads = session.execute(scenes.order_by(UpkeepRow.due_at).limit(100))
        chores = [tending(Caller.nobody(guild, key, home, now)) for key, guild, home in threads]
        return chores + [
            Chore(
                caller,
                partial(deadlines.enforce, match_id=key),
                partial(deadlines.stop_clock, match_id=key),
            )
            for key, caller in deadlines.passed(session, now, store.shards).items()
        ]

    return await store.database.read(read)


async def next_due(store: Store) -> datetime | None:
    scenes = select(UpkeepRow.due_at).join(CampaignRow).order_by(UpkeepRow.due_at)
    scenes = scenes.where(served_by(store.shards, CampaignRow.guild_id))

    def read(session: Session) -> datetime | None:
        times = (session.scalar(scenes.limit(1)), deadlines.earliest(session, store.shards))
        return min(filter(None, times), default=None)

    return await store.database.read(read)
