"""The daily building: one ranked attempt, played in private so that it spoils nobody's."""

from datetime import timedelta
from typing import Any

from sqlalchemy import Select, select

from bot.core.services.work import Work
from bot.core.views import View
from bot.games.common.services import lobby
from bot.games.common.services.channels import require_games_allowed, require_server
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.services.results import LEADERS
from bot.games.common.tables import MatchRow, ResultRow
from bot.games.teleport.services.raids import NAME, load_ended
from bot.games.teleport.tables import DailyRow
from bot.games.teleport.views import DailyResult, DailyStanding, DailyStandings
from rules.core.refusal import Refusal
from rules.teleport import catalogue
from rules.teleport.game import Settings

# Long enough to swallow a double click; after it, a result may be shared again, say elsewhere.
SHARING_PAUSE = timedelta(minutes=1)


def play(work: Work) -> View | None:
    """Today's attempt: a new one, or the one that was begun, however it stands."""
    require_games_allowed(work)
    user_id, day = work.caller.user.id, _today(work)
    if attempt := work.session.get(DailyRow, (user_id, day)):
        row = work.session.get_one(MatchRow, attempt.match_id)
        if row.guild_id != work.caller.guild_id:
            raise Refusal("teleport-daily-elsewhere")
        return LoadedMatch(work, row).private_card
    settings = Settings(building=catalogue.daily(day), day=day)
    loaded = lobby.start_at_once(work, NAME, settings, private=True)
    work.session.add(DailyRow(user_id=user_id, day=day, match_id=loaded.row.id))
    return loaded.private_card


def share(work: Work, match_id: int) -> DailyResult:
    loaded, caller = load_ended(work, match_id), work.caller
    require_games_allowed(work)
    own = select(DailyRow).filter_by(user_id=caller.user.id, match_id=match_id)
    attempt = work.session.scalar(own)
    if attempt is None:
        raise Refusal("illegal-action")
    if attempt.shared_at and caller.at - attempt.shared_at < SHARING_PAUSE:
        raise Refusal("teleport-shared")
    attempt.shared_at, work.effects.shared = caller.at, True
    streak = _streak(_days_won(work), attempt.day)
    return DailyResult(caller.user.name, attempt.day, loaded.state, streak)


def standings(work: Work, match_id: int) -> DailyStandings:
    """This server's ranked wins on a game's day: by charge, and then by fewest moves."""
    today = _today(work)
    day = LoadedMatch.load(work, match_id, NAME).state.settings.day or today
    wins = (
        select(ResultRow, MatchRow.body)
        .select_from(DailyRow)
        .join(MatchRow, MatchRow.id == DailyRow.match_id)
        .join(ResultRow, ResultRow.match_id == MatchRow.id)
        .where(DailyRow.day == day, ResultRow.guild_id == require_server(work))
        .where(ResultRow.ranked, ResultRow.won)
        .order_by(ResultRow.at)
    )
    found = [(result, match.moves) for result, match in work.session.execute(wins)]
    found.sort(key=lambda win: (-win[0].score, win[1]))
    figures = [(result.score, moves) for result, moves in found]
    leaders = [
        DailyStanding(figures.index(figures[line]) + 1, result.user_name, result.score, moves, own)
        for line, (result, moves) in enumerate(found)
        if (own := result.user_id == work.caller.user.id) or line < LEADERS
    ]
    won = _days_won(work)
    settled = work.session.scalar(_own_ended(work).where(DailyRow.day == today))
    # Until today's attempt is over, a streak that reached yesterday is alive.
    streak = _streak(won, today if settled else today - 1)
    longest = max((_streak(won, end) for end in won if end + 1 not in won), default=0)
    return DailyStandings(day, leaders, streak, longest)


def _today(work: Work) -> int:
    return work.caller.at.date().toordinal()


def _days_won(work: Work) -> set[int]:
    """Without a hint. Watching the best line afterwards breaks no streak."""
    return set(work.session.scalars(_own_ended(work).where(ResultRow.won, ~DailyRow.hinted)))


def _own_ended(work: Work) -> Select[Any]:
    """The days on which the caller's attempt has a result."""
    days = select(DailyRow.day).join(ResultRow, ResultRow.match_id == DailyRow.match_id)
    return days.where(DailyRow.user_id == work.caller.user.id)


def _streak(won: set[int], last_day: int) -> int:
    length = 0
    while last_day - length in won:
        length += 1
    return length
