"""When each scene next needs looking after."""

from datetime import datetime
from functools import cache

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session

from bot.campaign.scenes.services import upkeep
from bot.campaign.scenes.tables import UpkeepRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.exchange import Caller
from bot.core.services.hooks import Chore
from bot.db.engine import served_by
from bot.shards import Shards


def tending(caller: Caller) -> Chore:
    return Chore(caller, upkeep.tend, upkeep.postpone)


def due(session: Session, now: datetime, shards: Shards) -> list[Chore]:
    threads = session.connection().execute(_due(shards), {"now": now})
    return [tending(Caller.nobody(guild, key, home, now)) for key, guild, home in threads]


def earliest(session: Session, shards: Shards) -> datetime | None:
    return session.connection().scalar(_earliest(shards))


# Each is built once, because building a statement takes longer than running it.
@cache
def _due(shards: Shards) -> Select[int, int, int]:
    scenes = select(UpkeepRow.thread_id, CampaignRow.guild_id, CampaignRow.channel_id)
    scenes = scenes.join(CampaignRow).where(UpkeepRow.due_at <= bindparam("now"))
    scenes = scenes.where(served_by(shards, CampaignRow.guild_id))
    return scenes.order_by(UpkeepRow.due_at).limit(100)


@cache
def _earliest(shards: Shards) -> Select[datetime]:
    scenes = select(UpkeepRow.due_at).join(CampaignRow).order_by(UpkeepRow.due_at)
    return scenes.where(served_by(shards, CampaignRow.guild_id)).limit(1)
