"""The minigames' part of `/mydata`: matches and results, on every server."""

from sqlalchemy import String, cast, delete, select

from bot.core.services.work import Work
from bot.core.tables import OutboxRow
from bot.db.engine import lock
from bot.games.common.registry import rules_of
from bot.games.common.services import absentees, lobby, play
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.stored import ERASED, Match, MatchLetter, TurnReminder
from bot.games.common.tables import MatchRow, ParticipantRow, ResultRow


def export(work: Work) -> dict[str, object]:
    user, session = work.caller.user.id, work.session
    results = session.execute(select(ResultRow.__table__).filter_by(user_id=user))
    return {
        "matches": [_own_part(row, user) for row in _matches(work)],
        "results": [row._asdict() for row in results],
        "away_from_matches": absentees.export(work),
    }


def erase(work: Work) -> None:
    """A match that others have played in stays theirs, with nobody's name on the seat."""
    user, session = work.caller.user.id, work.session
    for row in _matches(work):
        lock(session, row.guild_id)  # It may be another server's, with play going on.
        session.refresh(row)
        loaded = LoadedMatch(work, row)
        shared = any(person.id != user for person in row.body.people)
        # Whatever waits for a match with stakes must still get its result.
        if shared or loaded.game.has_stakes:
            _withdraw(loaded)
        else:
            session.delete(row)
    session.execute(delete(ResultRow).filter_by(user_id=user))
    absentees.erase(work)
    named = cast(OutboxRow.letter, String).contains(str(user))
    for waiting in session.scalars(select(OutboxRow).where(named)):
        if isinstance(letter := waiting.letter, MatchLetter | TurnReminder):
            letter = letter.but(notify=tuple(one for one in letter.notify if one != user))
        if isinstance(letter, MatchLetter):
            letter = letter.but(match=_without(letter.match, user))
        waiting.letter = letter


def _matches(work: Work) -> list[MatchRow]:
    named = select(MatchRow).join(ParticipantRow).filter_by(user_id=work.caller.user.id)
    return list(work.session.scalars(named.order_by(MatchRow.id)))


def _own_part(row: MatchRow, user: int) -> dict[str, object]:
    """Never the seed or the state: they hold the cards to come, and other people's hands."""
    match = row.body
    return {
        **{key: getattr(row, key) for key in ("id", "guild_id", "channel_id", "game", "phase")},
        "host": match.host.id == user,
        "seats": [seat for seat in match.seats if seat.user and seat.user.id == user],
        "settings": {name: match.settings.get(name) for name in rules_of(row.game).options()},
        "moves": match.moves,
    }


def _withdraw(loaded: LoadedMatch) -> None:
    phase = loaded.row.phase
    seated = phase in ("lobby", "playing") and bool(loaded.own_seats)
    if seated and phase == "lobby":
        lobby.leave(loaded)
    elif seated:
        play.give_up(loaded)
    loaded.match = _without(loaded.match, loaded.work.caller.user.id)
    if seated:
        loaded.conclude(redraws=False)
    else:
        loaded.store()


def _without(match: Match, user: int) -> Match:
    seats = tuple(
        seat.but(user=ERASED, away_until=None, excused_until=None)
        if seat.user and seat.user.id == user
        else seat
        for seat in match.seats
    )
    return match.but(seats=seats, host=ERASED if match.host.id == user else match.host)
