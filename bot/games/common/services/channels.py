"""An admin's say over which channels allow games."""

from bot.core.services.work import Work
from bot.games.common.tables import ChannelRules, GameChannelsRow
from bot.games.common.views import GameChannels
from rules.core.refusal import Refusal


def require_server(work: Work) -> int:
    if work.caller.guild_id is None:
        raise Refusal("games-need-server")
    return work.caller.guild_id


def games_allowed(work: Work) -> bool:
    return allowed_in(work, work.caller.channel_id, work.caller.parent_id)


def allowed_in(work: Work, channel_id: int, parent_id: int | None) -> bool:
    """A thread follows its parent, unless it has a rule of its own."""
    rules = _rules(work)
    return rules.channels.get(channel_id, rules.channels.get(parent_id or 0, rules.allowed))


def require_games_allowed(work: Work) -> None:
    if not games_allowed(work):
        raise Refusal("games-forbidden")


def show(work: Work) -> GameChannels:
    return _view(_rules(work))


def rule(work: Work, channel_id: int | None, *, allowed: bool, admin: bool) -> GameChannels:
    """Without a channel it is for the whole server, and replaces every earlier rule."""
    guild_id = require_server(work)
    if not admin:
        raise Refusal("not-games-admin")
    rules = _rules(work)
    if channel_id is None:
        rules = rules.but(allowed=allowed, channels={})
    else:
        rules = rules.but(channels={**rules.channels, channel_id: allowed})
    work.session.merge(GameChannelsRow(guild_id=guild_id, body=rules))
    return _view(rules)


def _rules(work: Work) -> ChannelRules:
    row = work.session.get(GameChannelsRow, work.caller.guild_id or 0)
    return row.body if row else ChannelRules()


def _view(rules: ChannelRules) -> GameChannels:
    exceptions = [key for key, allowed in rules.channels.items() if allowed != rules.allowed]
    return GameChannels(rules.allowed, exceptions)
