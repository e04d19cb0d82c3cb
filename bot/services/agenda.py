"""What the bot must do unasked, and when. All of it is stored, so a restart loses none."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from sqlalchemy import func, select

from bot.db.campaigns import CampaignRow, UpkeepRow
from bot.messages.exchange import Caller
from bot.services import upkeep
from bot.services.minigames import deadlines
from bot.services.store import Store
from bot.services.work import Work

Job = Callable[[Work], Awaitable[bool | None]]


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
    async with store.database.reading() as session:
        threads = await session.execute(scenes.order_by(UpkeepRow.due_at).limit(100))
        late = await deadlines.passed(session, now)
    chores = [tending(Caller.nobody(guild, thread, home, now)) for thread, guild, home in threads]
    return chores + [
        Chore(
            caller,
            partial(deadlines.enforce, match_id=key),
            partial(deadlines.stop_clock, match_id=key),
        )
        for key, caller in late.items()
    ]


async def next_due(store: Store) -> datetime | None:
    async with store.database.reading() as session:
        scene = await session.scalar(select(func.min(UpkeepRow.due_at)))
        return min(filter(None, (scene, await deadlines.earliest(session))), default=None)
