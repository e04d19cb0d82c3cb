"""A match under way: moves, private pages, resigning, and finding it again."""

from sqlalchemy import select

from bot.core.services.work import Work
from bot.core.views import Notice, View
from bot.games.common.registry import GAMES
from bot.games.common.services import history, results
from bot.games.common.services.channels import allowed_in, require_games_allowed, require_server
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.stored import CONFIRMED, Note
from bot.games.common.tables import MatchRow, ParticipantRow
from bot.games.common.views import (
    HISTORY_PAGE,
    MatchLine,
    MatchList,
    MatchPage,
    MatchStatus,
    PrivateMatch,
    ResignQuestion,
)
from rules.core.refusal import Refusal

LISTED = 25
_UNFINISHED = ("lobby", "playing")


def move(work: Work, match_id: int, version: int, action: str, page: str = "") -> View | None:
    """With `page`, the move is made on that private page, and the mover stays there."""
    loaded = load_for_move(work, match_id, version)
    confirmed, page = page == CONFIRMED, page.removeprefix(CONFIRMED)
    # A move on a private page leaves `shown` behind, so a repeat is caught here instead.
    if page and version != loaded.row.version:
        raise Refusal("match-moved-on")
    seats = _acting_seats(loaded)
    movers = [seat for seat in seats if seat in loaded.waiting_for] or seats
    legal = (
        seat
        for seat in movers
        if seat in loaded.waiting_for and action in loaded.game.actions(loaded.state, seat)
    )
    seat = next(legal, None)
    if seat is not None and not confirmed and loaded.game.loses_at_once(loaded.state, seat, action):
        loaded.question = action
        loaded.conclude()
        return loaded.private_card
    seat = movers[0] if seat is None else seat
    before = loaded.state
    loaded.play(seat, action)
    loaded.note_answer(seats)
    for own in seats:
        loaded.change_seat(own, missed=0)
    loaded.excuse(work.caller.user.id, None)
    # An answer on a message that has been replaced must not bring that message back to life.
    card = loaded.match.card
    buried = version < loaded.row.shown and card and card.message_id != work.caller.message_id
    letter = loaded.conclude(quietly=bool(page), redraws=not buried)
    if page and not work.effects.announcements:
        if GAMES[loaded.row.game].match_cards.outdates(before, loaded.state):
            loaded.refresh()
        return MatchPage(letter, seat, page)
    work.effects.removes_buttons = work.effects.removes_buttons or bool(page)
    return loaded.private_card


def load_for_move(work: Work, match_id: int, version: int, game: str | None = None) -> LoadedMatch:
    """A match under way, in which the caller plays and has clicked a card that is up to date."""
    loaded = LoadedMatch.load(work, match_id, game)
    require_games_allowed(work)
    loaded.require_playing()
    if not loaded.is_current(version, _acting_seats(loaded)):
        raise Refusal("match-moved-on")
    return loaded


def _acting_seats(loaded: LoadedMatch) -> list[int]:
    """The seats that the caller may move for; it refuses if there are none."""
    match = loaded.match
    seats = match.seats_of(match.host.id) if match.open_to_all else loaded.own_seats
    if not seats:
        raise Refusal("not-in-match", game=loaded.row.game)
    if not any(match.seats[seat].person for seat in seats):
        raise Refusal("seat-away")
    return seats


def show_page(work: Work, match_id: int, page: str) -> View:
    loaded = LoadedMatch.load(work, match_id)
    match = loaded.match
    if loaded.state is None or (match.private and match.host.id != work.caller.user.id):
        raise Refusal("match-gone")
    if page.startswith(HISTORY_PAGE):
        return history.missed(loaded, page.removeprefix(HISTORY_PAGE))
    own = sorted(loaded.own_seats, key=lambda seat: seat not in loaded.waiting_for)
    return MatchPage(loaded.letter(), own[0] if own else None, page)


def ask_to_resign(work: Work, match_id: int) -> View:
    loaded = _resignable(work, match_id)
    if loaded.match.private:
        return PrivateMatch(loaded.letter(), resigning=True)
    return ResignQuestion(match_id, _replaceable(loaded))


def resign(work: Work, match_id: int) -> View | None:
    loaded = _resignable(work, match_id)
    give_up(loaded)
    loaded.conclude(redraws=False)
    return loaded.private_card


def give_up(loaded: LoadedMatch) -> None:
    """It counts as a loss. The match goes on while anybody else holds a seat."""
    work, row, match, goes_on = loaded.work, loaded.row, loaded.match, _others_remain(loaded)
    replaced = _replaceable(loaded)
    for seat in loaded.own_seats:
        note = Note(what="replaced" if replaced else "resigned", seat=seat)
        loaded.change_seat(seat, note, presence="resigned", away_until=None)
        if not replaced:
            loaded.take(loaded.game.resign(loaded.state, seat))
    if not goes_on and not loaded.game.outcome(loaded.state):
        row.phase = "abandoned"
    if not loaded.game.outcome(loaded.state):
        ranked = not match.open_to_all
        results.enter(work, row, work.caller.user, won=False, score=0, ranked=ranked)
    _recall_if_deserted(loaded)


def come_back(work: Work, match_id: int) -> None:
    loaded = LoadedMatch.load(work, match_id)
    require_games_allowed(work)
    loaded.require_playing()
    away = [seat for seat in loaded.own_seats if loaded.match.seats[seat].presence == "away"]
    if not away:
        raise Refusal("seat-not-away")
    loaded.excuse(work.caller.user.id, None)
    for seat in away:
        loaded.hand_back(seat)
    loaded.conclude()


def unfinished(work: Work) -> list[LoadedMatch]:
    """The caller's matches on this server, the newest first."""
    user = work.caller.user.id
    own = select(MatchRow).join(ParticipantRow).filter_by(user_id=user)
    own = own.where(MatchRow.guild_id == work.caller.guild_id, MatchRow.phase.in_(_UNFINISHED))
    rows = work.session.scalars(own.order_by(MatchRow.id.desc()))
    return [LoadedMatch(work, row) for row in rows if row.body.seats_of(user)]


def list_own(work: Work) -> MatchList:
    require_server(work)
    return MatchList([_line(loaded) for loaded in unfinished(work)[:LISTED]])


def resume(work: Work, match_id: int) -> View | None:
    """Post the card again, here. Only the host takes a match of several to another channel."""
    loaded = _resumable(work, match_id)
    require_games_allowed(work)
    row, caller, host = loaded.row, work.caller, loaded.match.host
    hosted_by_another = host.id != caller.user.id and loaded.match.seats_of(host.id)
    # With stakes, a host could otherwise win by taking the card where their rival cannot go.
    if row.channel_id != caller.channel_id and hosted_by_another and not loaded.game.has_stakes:
        raise Refusal("match-elsewhere", channel=row.channel_id, name=host.name)
    row.channel_id, row.parent_id = caller.channel_id, caller.parent_id
    loaded.conclude(redraws=False)
    return loaded.private_card


def repost(work: Work, match_id: int) -> View | None:
    """Post the card again where the match is played, from wherever the caller is."""
    loaded = _resumable(work, match_id)
    row = loaded.row
    if not allowed_in(work, row.channel_id, row.parent_id):
        raise Refusal("games-forbidden")
    loaded.conclude(redraws=False)
    if row.channel_id == work.caller.channel_id or loaded.match.private:
        return loaded.private_card
    work.effects.vouches = True
    return Notice("posted", {"channel": row.channel_id})


def _resumable(work: Work, match_id: int) -> LoadedMatch:
    loaded = LoadedMatch.load(work, match_id)
    if loaded.row.phase not in _UNFINISHED:
        raise Refusal("match-over")
    if not loaded.own_seats:
        raise Refusal("not-in-match", game=loaded.row.game)
    return loaded


def _resignable(work: Work, match_id: int) -> LoadedMatch:
    loaded = LoadedMatch.load(work, match_id)
    loaded.require_playing()
    if not loaded.own_seats:
        raise Refusal("not-seated")
    return loaded


def _replaceable(loaded: LoadedMatch) -> bool:
    return loaded.game.has_stand_in and _others_remain(loaded)


def _others_remain(loaded: LoadedMatch) -> bool:
    seats, own = loaded.match.seats, loaded.own_seats
    others = (seat for place, seat in enumerate(seats) if place not in own)
    return any(seat.user and seat.presence != "resigned" for seat in others)


def _recall_if_deserted(loaded: LoadedMatch) -> None:
    """With only absent players left, the match waits for them instead of playing itself out."""
    seats = loaded.match.seats
    if not any(seat.person for seat in seats):
        for place, seat in enumerate(seats):
            if seat.presence == "away":
                loaded.change_seat(place, presence="present", missed=0)


def _line(loaded: LoadedMatch) -> MatchLine:
    row, own = loaded.row, loaded.own_seats
    status: MatchStatus = "your-turn" if loaded.waiting_for.intersection(own) else "waiting"
    if row.phase == "lobby":
        status = "lobby"
    elif not any(loaded.match.seats[at].person for at in own):
        status = "stood-in"
    company = loaded.match.company_of(loaded.work.caller.user.id)
    return MatchLine(row.id, row.game, row.channel_id, status, loaded.letter(), company)
