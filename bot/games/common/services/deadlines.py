"""What the clock does to a match: a reminder, a late turn, the end of an absence."""

from datetime import datetime
from functools import cache, partial

from sqlalchemy import Select, String, bindparam, cast, func, select, update
from sqlalchemy.orm import Session

from bot.core.exchange import Caller
from bot.core.services.departures import attended
from bot.core.services.downtime import NEGLIGIBLE
from bot.core.services.hooks import Chore, Servers
from bot.core.services.work import Work
from bot.games.common.services.channels import games_allowed
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.stored import Note, Timer, TurnReminder
from bot.games.common.tables import MatchRow
from bot.shards import Shards

MISSES_BEFORE_TAKEOVER = 2


def due(session: Session, now: datetime, shards: Shards) -> list[Chore]:
    return [
        Chore(caller, partial(enforce, match_id=key), partial(stop_clock, match_id=key))
        for key, caller in passed(session, now, shards).items()
    ]


def passed(session: Session, now: datetime, shards: Shards) -> dict[int, Caller]:
    """The late matches, each with the place where it is played."""
    rows = session.execute(_late(shards), {"now": now})
    return {key: Caller.nobody(guild, channel, parent, now) for key, guild, channel, parent in rows}


def earliest(session: Session, shards: Shards) -> datetime | None:
    return session.scalar(_earliest(shards))


def pause(session: Session, servers: Servers, since: datetime, now: datetime) -> None:
    """Each turn has as long left as it had."""
    running = select(MatchRow.id, MatchRow.deadline).where(MatchRow.deadline > since)
    rows = session.execute(running.where(servers(MatchRow.guild_id)))
    later = [{"id": key, "deadline": at + (now - since)} for key, at in rows if at]
    if later and now - since > NEGLIGIBLE:
        session.execute(update(MatchRow), later)
    _plan_reminders(session, servers, now)


def enforce(work: Work, match_id: int) -> None:
    """Nothing happens if the player has moved in the meantime."""
    row = work.session.get_one(MatchRow, match_id)
    now = work.caller.at
    if not row.deadline or row.deadline > now:
        return
    if not games_allowed(work):  # Nobody could have moved; the next move restarts the timer.
        row.deadline = None
        return
    loaded = LoadedMatch(work, row)
    held = (seat.away_until for seat in row.body.seats if seat.presence == "away")
    if loaded.turn_ends and loaded.turn_ends <= now:
        _time_out(loaded)
    elif any(until and until <= now for until in held):
        loaded.conclude(redraws=False)
    else:
        _remind(loaded)


def stop_clock(work: Work, match_id: int) -> None:
    work.session.get_one(MatchRow, match_id).deadline = None


def _plan_reminders(session: Session, servers: Servers, now: datetime) -> None:
    """A turn that was stored without a timer has only its end. Looking at it now plans the rest."""
    untimed = ~cast(MatchRow.body, String).contains('"timer":')
    running = select(MatchRow).where(MatchRow.deadline > now, untimed, servers(MatchRow.guild_id))
    for row in session.scalars(running):
        assert row.deadline
        row.body, row.deadline = row.body.but(timer=Timer(left=row.deadline - now)), now


def _remind(loaded: LoadedMatch) -> None:
    work, row = loaded.work, loaded.row
    places = [at for at, moment in loaded.wind_timer().items() if moment <= work.caller.at]
    match, timer = loaded.match, loaded.match.timer
    loaded.match = match.but(timer=timer.but(reminded=(*timer.reminded, *places)))
    loaded.wind_timer()
    loaded.store()
    people = tuple(sorted({user.id for at in places if (user := match.seats[at].user)}))
    if people and (end := loaded.turn_ends):
        reminder = TurnReminder(id=row.id, game=row.game, deadline=end, notify=people)
        work.post(reminder, row.channel_id, language=match.language)


def _time_out(loaded: LoadedMatch) -> None:
    loaded.row.deadline = None
    for place in sorted(loaded.waiting_for):
        seat = loaded.match.seats[place]
        if seat.person is None:
            continue
        if seat.missed + 1 < MISSES_BEFORE_TAKEOVER:
            loaded.change_seat(place, Note(what="late", seat=place), missed=seat.missed + 1)
        else:
            loaded.change_seat(place, Note(what="away", seat=place), presence="away")
        loaded.play_for(place)
    loaded.conclude(redraws=False)


# Each is built once, because building a statement takes longer than running it.
@cache
def _late(shards: Shards) -> Select[int, int, int, int | None]:
    late = select(MatchRow.id, MatchRow.guild_id, MatchRow.channel_id, MatchRow.parent_id)
    late = late.where(MatchRow.deadline <= bindparam("now"), attended(shards, MatchRow.guild_id))
    return late.limit(100)


@cache
def _earliest(shards: Shards) -> Select[datetime | None]:
    return select(func.min(MatchRow.deadline)).where(attended(shards, MatchRow.guild_id))
