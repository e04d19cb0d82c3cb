"""The minigames' part of `/mydata`: matches, results and daily attempts, on every server."""

from datetime import date

from sqlalchemy import String, cast, delete, select

from bot.db.engine import lock
from bot.db.ledger import OutboxRow
from bot.db.matches import MatchRow, ParticipantRow, ResultRow
from bot.db.teleport import DailyRow
from bot.messages.matches import ERASED, Match, MatchLetter
from bot.minigames import rules_of
from bot.services.minigames import lobby, play
from bot.services.minigames.sitting import Sitting
from bot.services.work import Work


def export(work: Work) -> dict[str, object]:
    user, session = work.caller.user.id, work.session
    results = session.execute(select(ResultRow.__table__).filter_by(user_id=user))
    dailies = session.execute(select(DailyRow.__table__).filter_by(user_id=user))
    return {
        "matches": [_own_part(row, user) for row in _matches(work)],
        "results": [row._asdict() for row in results],
        "teleport_dailies": [row._asdict() | {"day": date.fromordinal(row.day)} for row in dailies],
    }


def erase(work: Work) -> None:
    """A match that others have played in stays theirs, with nobody's name on the seat."""
    user, session = work.caller.user.id, work.session
    for row in _matches(work):
        lock(session, row.guild_id)  # It may be another server's, with play going on.
        session.refresh(row)
        sitting = Sitting(work, row)
        shared = any(person.id != user for person in row.body.people)
        # Whatever waits for a match with stakes must still get its result.
        if shared or sitting.game.has_stakes:
            _withdraw(sitting)
        else:
            session.delete(row)
    for table in (ResultRow, DailyRow):
        session.execute(delete(table).filter_by(user_id=user))
    named = cast(OutboxRow.letter, String).contains(str(user))
    for waiting in session.scalars(select(OutboxRow).where(named)):
        if isinstance(letter := waiting.letter, MatchLetter):
            notify = tuple(one for one in letter.notify if one != user)
            waiting.letter = letter.but(match=_without(letter.match, user), notify=notify)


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


def _withdraw(sitting: Sitting) -> None:
    phase = sitting.row.phase
    seated = phase in ("lobby", "playing") and bool(sitting.own_seats)
    if seated and phase == "lobby":
        lobby.leave(sitting)
    elif seated:
        play.give_up(sitting)
    sitting.match = _without(sitting.match, sitting.work.caller.user.id)
    if seated:
        sitting.conclude(redraws=False)
    else:
        sitting.store()


def _without(match: Match, user: int) -> Match:
    seats = tuple(
        seat.but(user=ERASED) if seat.user and seat.user.id == user else seat
        for seat in match.seats
    )
    return match.but(seats=seats, host=ERASED if match.host.id == user else match.host)
