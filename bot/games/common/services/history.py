"""What has happened in a match since somebody's last turn."""

from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.views import MatchHistory


def missed(loaded: LoadedMatch, page: str) -> MatchHistory:
    """One who moves first and asks afterwards still reads what came before their moves."""
    moves, own = loaded.match.history, loaded.own_seats
    marks = "".join("+" if one.seat in own and not one.by_computer else "-" for one in moves)
    start = marks.rstrip("+").rfind("+") + 1
    cut = not start and loaded.match.moves > len(moves)
    return MatchHistory(loaded.letter(), moves[start:], int(page) if page.isdecimal() else 0, cut)
