"""Servers that have removed the bot. Nothing is sent to one, and in time its data is erased."""

from datetime import datetime, timedelta
from functools import cache

from sqlalchemy import (
    ColumnElement,
    Select,
    SQLColumnExpression,
    Table,
    bindparam,
    delete,
    func,
    select,
    update,
)
from sqlalchemy.orm import Session

from bot.core.exchange import Caller
from bot.core.services import thinning
from bot.core.services.hooks import SCHEDULES, Chore, Servers
from bot.core.services.work import Work
from bot.core.tables import DepartureRow, JournalRow
from bot.db.base import Base
from bot.db.engine import served_by
from bot.shards import Shards

KEPT = timedelta(days=30)
"""For this long, a new invitation brings everything back."""


def attended(shards: Shards, guild_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
    """The servers of these shards that the bot is on."""
    return served_by(shards, guild_id) & guild_id.not_in(select(DepartureRow.guild_id))


def leave(session: Session, guild_id: int, now: datetime, since: datetime | None = None) -> None:
    if session.get(DepartureRow, guild_id) is None:
        session.add(DepartureRow(guild_id=guild_id, at=since or now, erase_at=now + KEPT))


def come_back(session: Session, guild_id: int, now: datetime) -> None:
    if row := session.get(DepartureRow, guild_id):
        half_erased = delete(_campaigns()).where(_campaigns().c.channel_id < 0)
        session.execute(half_erased.filter_by(guild_id=guild_id))
        for schedule in SCHEDULES:
            schedule.pause(session, lambda guild: guild == guild_id, row.at, now)
        session.delete(row)


def known_servers(session: Session, shards: Shards) -> set[int]:
    columns = (table.c.guild_id for table in _by_server())
    lists = (select(one).where(served_by(shards, one), one != 0).distinct() for one in columns)
    return {guild_id for one in lists for guild_id in session.scalars(one)}


def departed(session: Session) -> set[int]:
    return set(session.scalars(select(DepartureRow.guild_id)))


def due(session: Session, now: datetime, shards: Shards) -> list[Chore]:
    servers = session.connection().scalars(_expired(shards), {"now": now})
    return [Chore(Caller.nobody(key, 0, None, now), _erase, _put_off) for key in servers]


def earliest(session: Session, shards: Shards) -> datetime | None:
    return session.connection().scalar(_earliest(shards))


def pause(session: Session, servers: Servers, since: datetime, now: datetime) -> None:
    """The time for which data is kept runs on."""


def _erase(work: Work) -> None:
    session, guild_id = work.session, work.caller.guild_id
    if session.get(DepartureRow, guild_id) is None:
        return
    if not _erase_campaigns(session, guild_id):
        return  # The chore stays due.
    # Entries from before their server was noted are known by their channels.
    outside = JournalRow.campaign_id.is_(None)
    channels = select(JournalRow.channel_id).where(outside).filter_by(guild_id=guild_id)
    session.execute(delete(JournalRow).where(outside, JournalRow.channel_id.in_(channels)))
    for table in _by_server():
        session.execute(delete(table).where(table.c.guild_id == guild_id))


def _erase_campaigns(session: Session, guild_id: int | None) -> bool:
    """A step of it. Returns whether none is left. One that is half erased has no channel."""
    campaigns = _campaigns()
    on_server = select(campaigns.c.id).filter_by(guild_id=guild_id).order_by(campaigns.c.id)
    for key in session.scalars(on_server).all():
        if any(thinning.thin_out(session, table, key) for table in thinning.tables()):
            session.execute(update(campaigns).filter_by(id=key).values(channel_id=-key))
            return False
        session.execute(delete(campaigns).filter_by(id=key))
    return True


def _campaigns() -> Table:
    return Base.metadata.tables["campaigns"]


def _put_off(work: Work) -> None:
    work.session.get_one(DepartureRow, work.caller.guild_id).erase_at += timedelta(days=1)


def _by_server() -> list[Table]:
    """Every other table's rows go with one of these, apart from entries outside campaigns."""
    tables = (one for one in Base.metadata.sorted_tables if one is not JournalRow.__table__)
    return [table for table in tables if "guild_id" in table.c]


# Each is built once, because building a statement takes longer than running it.
@cache
def _expired(shards: Shards) -> Select[int]:
    expired = select(DepartureRow.guild_id).where(DepartureRow.erase_at <= bindparam("now"))
    return expired.where(served_by(shards, DepartureRow.guild_id)).limit(10)


@cache
def _earliest(shards: Shards) -> Select[datetime | None]:
    return select(func.min(DepartureRow.erase_at)).where(served_by(shards, DepartureRow.guild_id))
