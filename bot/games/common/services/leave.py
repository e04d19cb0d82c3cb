"""The matches' part of `/todo`, `/away` and `/back`."""

from datetime import datetime
from typing import Literal

from bot.core.services.hooks import AwaitingMatch
from bot.core.services.work import Work
from bot.games.common.services import absentees, lobby, play
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.views import LeftMatch, LeftMatches


def awaiting(work: Work) -> list[AwaitingMatch]:
    """The most urgent first."""
    found = []
    for loaded in _obliging(work):
        if need := _need(loaded):
            row, company = loaded.row, loaded.match.company_of(work.caller.user.id)
            deadline = loaded.turn_ends if need == "turn" else None
            found.append(AwaitingMatch(need, row.id, row.game, company, row.link, deadline))
    return sorted(found, key=lambda one: (not one.deadline, one.deadline, one.id))


def away_until(work: Work) -> datetime | None:
    return absentees.on_server(work).get(work.caller.user.id)


def go_away(work: Work, until: datetime) -> LeftMatches | None:
    absentees.note(work, until)
    left = []
    for loaded in _obliging(work):
        loaded.excuse(work.caller.user.id, until)
        _tell(loaded)
        left.append(_left(loaded))
    return LeftMatches(left) if left else None


def come_back(work: Work) -> bool:
    """It also takes back the seats that were lost by silence."""
    user = work.caller.user.id
    was_away = user in absentees.on_server(work)
    if was_away:
        absentees.note(work, None)
    for loaded in play.unfinished(work):
        own = [loaded.match.seats[at] for at in loaded.own_seats]
        if any(seat.away_until or not seat.person for seat in own):
            was_away = True
            loaded.excuse(user, None)
            for place in loaded.own_seats:
                loaded.hand_back(place)
            _tell(loaded)
    return was_away


def _obliging(work: Work) -> list[LoadedMatch]:
    """A game played alone keeps nobody waiting, unless something is at stake."""
    user = work.caller.user.id
    matches = play.unfinished(work)
    return [one for one in matches if one.game.has_stakes or one.match.company_of(user)]


def _need(loaded: LoadedMatch) -> Literal["turn", "lobby", "seat"] | None:
    match, own = loaded.match, loaded.own_seats
    if loaded.row.phase == "lobby":
        return "lobby" if len(match.seats) in loaded.game.seats and lobby.obeys(loaded) else None
    if not any(match.seats[at].person for at in own):
        return "seat"
    return "turn" if loaded.waiting_for.intersection(own) else None


def _tell(loaded: LoadedMatch) -> None:
    """During somebody else's turn the news waits for the next card, so that theirs stays."""
    if loaded.row.phase == "lobby":
        loaded.refresh()
    else:
        loaded.conclude(quietly=not loaded.waiting_for & {*loaded.own_seats}, redraws=False)


def _left(loaded: LoadedMatch) -> LeftMatch:
    row, seat = loaded.row, loaded.match.seats[loaded.own_seats[0]]
    if row.phase == "lobby":
        return LeftMatch(row.game, row.link, "lobby")
    if not seat.person:
        return LeftMatch(row.game, row.link, "stood-in")
    if loaded.match.turn_hours and not loaded.game.has_stand_in:
        return LeftMatch(row.game, row.link, "paused", seat.awaited_until)
    return LeftMatch(row.game, row.link, "kept")
