"""Results, and each server's leaderboards."""

from sqlalchemy import Integer, cast, func, select

from bot.core.services.work import Work
from bot.core.users import User
from bot.games.common.services.channels import require_server
from bot.games.common.stored import Match
from bot.games.common.tables import MatchRow, ResultRow
from bot.games.common.views import Leaderboard, Standing
from rules.core.minigame import Outcome

LEADERS = 10


def record(work: Work, row: MatchRow, match: Match, outcome: Outcome) -> None:
    """A seat that the computer held at the end wins nothing for its owner."""
    for user in match.people:
        held = [at for at in match.seats_of(user.id) if match.seats[at].person]
        enter(
            work,
            row,
            user,
            won=any(seat in outcome.winners for seat in held),
            score=max((outcome.scores[seat] for seat in held), default=0),
            ranked=outcome.ranked and not match.open_to_all,
        )


def enter(work: Work, row: MatchRow, user: User, *, won: bool, score: int, ranked: bool) -> None:
    """The first result of a person in a match stands."""
    if work.session.get(ResultRow, (row.id, user.id)) is None:
        result = ResultRow(
            match_id=row.id,
            user_id=user.id,
            user_name=user.name,
            guild_id=row.guild_id,
            game=row.game,
            at=work.caller.at,
            won=won,
            score=score,
            ranked=ranked,
        )
        work.session.add(result)


def leaderboard(work: Work, game: str) -> Leaderboard:
    """The leaders by wins, then by best score, and the caller wherever they stand."""
    ranked = (ResultRow.guild_id == require_server(work), ResultRow.game == game, ResultRow.ranked)
    wins, best = func.sum(cast(ResultRow.won, Integer)), func.max(ResultRow.score)
    totals = (
        select(
            ResultRow.user_id,
            func.rank().over(order_by=(wins.desc(), best.desc())),
            wins,
            func.count(),
            best,
        )
        .where(*ranked)
        .group_by(ResultRow.user_id)
        .order_by(wins.desc(), best.desc(), func.count(), ResultRow.user_id)
    )
    standings = []
    for line, (user_id, place, *figures) in enumerate(work.session.execute(totals)):
        own = user_id == work.caller.user.id
        if line < LEADERS or own:
            names = select(ResultRow.user_name).where(*ranked, ResultRow.user_id == user_id)
            name = work.session.scalar(names.order_by(ResultRow.at.desc()).limit(1))
            won, played, score = figures
            standings.append(Standing(place, name or "", won, played, score, own))
    work.effects.shared = True
    return Leaderboard(game, standings)
