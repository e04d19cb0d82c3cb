"""Who has said that they are away from a server's matches."""

from datetime import datetime

from sqlalchemy import String, cast, select

from bot.core.services.work import Work
from bot.db.engine import lock
from bot.games.common.tables import ChannelRules, GameChannelsRow


def on_server(work: Work) -> dict[int, datetime]:
    """Until when each is away."""
    row = work.session.get(GameChannelsRow, work.caller.guild_id or 0)
    absent = row.body.absent if row else {}
    return {user: until for user, until in absent.items() if until > work.caller.at}


def note(work: Work, until: datetime | None) -> None:
    """Without a time, the caller is back."""
    guild_id, user = work.caller.guild_id, work.caller.user.id
    absent = {key: at for key, at in (on_server(work) | {user: until}).items() if at}
    row = work.session.get(GameChannelsRow, guild_id)
    rules = row.body if row else ChannelRules()
    work.session.merge(GameChannelsRow(guild_id=guild_id, body=rules.but(absent=absent)))


def export(work: Work) -> list[dict[str, object]]:
    user = work.caller.user.id
    return [{"guild_id": row.guild_id, "until": row.body.absent[user]} for row in _naming(work)]


def erase(work: Work) -> None:
    for row in _naming(work):
        lock(work.session, row.guild_id)
        work.session.refresh(row)
        absent = {key: at for key, at in row.body.absent.items() if key != work.caller.user.id}
        row.body = row.body.but(absent=absent)


def _naming(work: Work) -> list[GameChannelsRow]:
    user = work.caller.user.id
    named = select(GameChannelsRow).where(cast(GameChannelsRow.body, String).contains(str(user)))
    return [row for row in work.session.scalars(named) if user in row.body.absent]
