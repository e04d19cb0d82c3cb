"""Results, and each server's leaderboards."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from sqlalchemy import JSON, literal, select, type_coerce

from bot.core.services.work import Work
from bot.core.users import User
from bot.games.common.registry import rules_of
from bot.games.common.services.channels import require_server
from bot.games.common.stored import Match
from bot.games.common.tables import MatchRow, ResultRow
from bot.games.common.views import Division, Leaderboard, Standing
from rules.core.minigame import Outcome

LEADERS = 10
LEADERS_AMONG_SEVERAL = 5


def record(work: Work, row: MatchRow, match: Match, outcome: Outcome) -> None:
    ranked = outcome.ranked and not match.open_to_all
    for user in match.people:
        won, score = match.result_of(user.id, outcome)
        enter(work, row, user, won=won, score=score, ranked=ranked)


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
    """A table for each division, the most played first."""
    rules = rules_of(game)
    settings = type_coerce(MatchRow.body, JSON)["body", "settings"].as_string()
    if not rules.options():  # A duel's settings are two whole sheets, and slow to read.
        settings = literal("{}")
    ranked = (
        select(settings, ResultRow.user_id, ResultRow.user_name, ResultRow.won, ResultRow.score)
        .join_from(ResultRow, MatchRow)
        .where(ResultRow.guild_id == require_server(work), ResultRow.game == game, ResultRow.ranked)
        .order_by(ResultRow.at)
    )

    @cache
    def division_of(stored: str) -> Division:
        return tuple(rules.division(rules.settings_type.model_validate_json(stored)).items())

    tables = defaultdict[Division, dict[int, _Tally]](lambda: defaultdict(_Tally))
    names = {}
    for stored, user, name, won, score in work.session.execute(ranked):
        tables[division_of(stored)][user].count(won, score)
        names[user] = name
    shown = LEADERS if len(tables) == 1 else LEADERS_AMONG_SEVERAL
    by_play = sorted(tables, key=lambda key: -sum(one.played for one in tables[key].values()))
    standings = [
        Standing(place, names[user], tally.wins, tally.played, tally.best, own, division)
        for division in by_play
        for line, (place, user, tally) in enumerate(_ranking(tables[division]))
        if (own := user == work.caller.user.id) or (place and line < shown)
    ]
    work.effects.shared = True
    return Leaderboard(game, standings)


@dataclass
class _Tally:
    wins: int = 0
    played: int = 0
    best: int = 0
    """Of the wins: a score made while losing has earned nothing."""

    def count(self, won: bool, score: int) -> None:
        self.played += 1
        if won:
            self.wins, self.best = self.wins + 1, max(self.best, score)


def _ranking(table: dict[int, _Tally]) -> Iterator[tuple[int, int, _Tally]]:
    """By wins and then by best score. Equals share a place, and without a win it is 0."""
    places: dict[tuple[int, int], int] = {}
    order = sorted(table.items(), key=lambda one: (-one[1].wins, -one[1].best, one[1].played))
    for line, (user, tally) in enumerate(order, 1):
        yield places.setdefault((tally.wins, tally.best), line) if tally.wins else 0, user, tally
