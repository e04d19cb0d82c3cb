"""A match under way: moves, private pages, resigning, and finding it again."""

from sqlalchemy import select

from bot.db.matches import MatchRow
from bot.messages.matches import MatchLine, MatchList, MatchPage, Note, PrivateMatch, ResignQuestion
from bot.messages.views import View
from bot.services.minigames import results
from bot.services.minigames.channels import require_games_allowed, require_server
from bot.services.minigames.sitting import Sitting
from bot.services.work import Work
from rules.core.refusal import Refusal

LISTED = 25


def move(work: Work, match_id: int, version: int, action: str, page: str = "") -> View | None:
    """With `page`, the move is made on that private page, and the mover stays there."""
    sitting = load_for_move(work, match_id, version)
    # A move on a private page leaves `shown` behind, so a repeat is caught here instead.
    if page and version != sitting.row.version:
        raise Refusal("match-moved-on")
    seats = _acting_seats(sitting)
    movers = [seat for seat in seats if seat in sitting.waiting_for] or seats
    legal = (
        seat
        for seat in movers
        if seat in sitting.waiting_for and action in sitting.game.actions(sitting.state, seat)
    )
    seat = next(legal, movers[0])
    sitting.play(seat, action)
    sitting.change_seat(seat, missed=0)
    letter = sitting.conclude(quietly=bool(page))
    if page and not work.announcements:
        return MatchPage(letter, seat, page)
    work.disarms = work.disarms or bool(page)
    return sitting.private_card


def load_for_move(work: Work, match_id: int, version: int, game: str | None = None) -> Sitting:
    """A match under way, in which the caller plays and has clicked a card that is up to date."""
    sitting = Sitting.load(work, match_id, game)
    require_games_allowed(work)
    sitting.require_playing()
    _acting_seats(sitting)
    if not sitting.row.shown <= version <= sitting.row.version:
        raise Refusal("match-moved-on")
    return sitting


def _acting_seats(sitting: Sitting) -> list[int]:
    """The seats that the caller may move for; it refuses if there are none."""
    match = sitting.match
    seats = match.seats_of(match.host.id) if match.open_to_all else sitting.own_seats
    if not seats:
        raise Refusal("not-in-match", game=sitting.row.game)
    if not any(match.seats[seat].person for seat in seats):
        raise Refusal("seat-away")
    return seats


def show_page(work: Work, match_id: int, page: str) -> MatchPage:
    sitting = Sitting.load(work, match_id)
    match = sitting.match
    if sitting.state is None or (match.private and match.host.id != work.caller.user.id):
        raise Refusal("match-gone")
    own = sorted(sitting.own_seats, key=lambda seat: seat not in sitting.waiting_for)
    return MatchPage(sitting.letter(), own[0] if own else None, page)


def ask_to_resign(work: Work, match_id: int) -> View:
    sitting = _resignable(work, match_id)
    if sitting.match.private:
        return PrivateMatch(sitting.letter(), resigning=True)
    return ResignQuestion(match_id, _replaceable(sitting))


def resign(work: Work, match_id: int) -> View | None:
    sitting = _resignable(work, match_id)
    give_up(sitting)
    sitting.conclude(redraws=False)
    return sitting.private_card


def give_up(sitting: Sitting) -> None:
    """It counts as a loss. The match goes on while anybody else holds a seat."""
    work, row, match, goes_on = sitting.work, sitting.row, sitting.match, _others_remain(sitting)
    replaced = _replaceable(sitting)
    for seat in sitting.own_seats:
        note = Note(what="replaced" if replaced else "resigned", seat=seat)
        sitting.change_seat(seat, note, presence="resigned")
        if not replaced:
            sitting.take(sitting.game.resign(sitting.state, seat))
    if not goes_on and not sitting.game.outcome(sitting.state):
        row.phase = "abandoned"
    if not sitting.game.outcome(sitting.state):
        ranked = not match.open_to_all
        results.enter(work, row, work.caller.user, won=False, score=0, ranked=ranked)
    _recall_if_deserted(sitting)


def come_back(work: Work, match_id: int) -> None:
    sitting = Sitting.load(work, match_id)
    require_games_allowed(work)
    sitting.require_playing()
    away = [seat for seat in sitting.own_seats if sitting.match.seats[seat].presence == "away"]
    if not away:
        raise Refusal("seat-not-away")
    for seat in away:
        sitting.change_seat(seat, Note(what="back", seat=seat), presence="present", missed=0)
    sitting.conclude()


def list_own(work: Work) -> MatchList:
    """The caller's unfinished matches on this server, the newest first."""
    unfinished = select(MatchRow).where(
        MatchRow.guild_id == require_server(work), MatchRow.phase.in_(("lobby", "playing"))
    )
    rows = work.session.scalars(unfinished.order_by(MatchRow.id.desc()))
    own = [row for row in rows if row.body.seats_of(work.caller.user.id)]
    return MatchList([_line(Sitting(work, row)) for row in own[:LISTED]])


def resume(work: Work, match_id: int) -> View | None:
    """Post the card again, here. Only the host takes a match of several to another channel."""
    sitting = Sitting.load(work, match_id)
    require_games_allowed(work)
    row, caller, host = sitting.row, work.caller, sitting.match.host
    if row.phase not in ("lobby", "playing"):
        raise Refusal("match-over")
    if not sitting.own_seats:
        raise Refusal("not-in-match", game=row.game)
    hosted_by_another = host.id != caller.user.id and sitting.match.seats_of(host.id)
    # With stakes, a host could otherwise win by taking the card where their rival cannot go.
    if row.channel_id != caller.channel_id and hosted_by_another and not sitting.game.has_stakes:
        raise Refusal("match-elsewhere", channel=row.channel_id, name=host.name)
    row.channel_id, row.parent_id = caller.channel_id, caller.parent_id
    sitting.conclude(redraws=False)
    return sitting.private_card


def _resignable(work: Work, match_id: int) -> Sitting:
    sitting = Sitting.load(work, match_id)
    sitting.require_playing()
    if not sitting.own_seats:
        raise Refusal("not-seated")
    return sitting


def _replaceable(sitting: Sitting) -> bool:
    return sitting.game.has_computer and not sitting.game.has_stakes and _others_remain(sitting)


def _others_remain(sitting: Sitting) -> bool:
    seats, own = sitting.match.seats, sitting.own_seats
    others = (seat for place, seat in enumerate(seats) if place not in own)
    return any(seat.user and seat.presence != "resigned" for seat in others)


def _recall_if_deserted(sitting: Sitting) -> None:
    """With only absent players left, the match waits for them instead of playing itself out."""
    seats = sitting.match.seats
    if not any(seat.person for seat in seats):
        for place, seat in enumerate(seats):
            if seat.presence == "away":
                sitting.change_seat(place, presence="present", missed=0)


def _line(sitting: Sitting) -> MatchLine:
    row = sitting.row
    if row.phase == "lobby":
        return MatchLine(row.id, row.game, row.channel_id, "lobby")
    own_turn = sitting.waiting_for.intersection(sitting.own_seats)
    return MatchLine(row.id, row.game, row.channel_id, "your-turn" if own_turn else "waiting")
