"""Opening a match, and its lobby: seats, roles, computers and settings."""

from sqlalchemy import select

from bot.core.services.work import Work
from bot.core.users import User
from bot.games.common.registry import GAMES, rules_of
from bot.games.common.services.channels import require_games_allowed, require_server
from bot.games.common.services.loaded_match import LoadedMatch, create
from bot.games.common.stored import TURN_HOURS, Match, Note, Seat
from bot.games.common.tables import MatchRow, ParticipantRow
from rules.core.model import Model
from rules.core.refusal import Refusal

USUAL_TURN_HOURS = 48  # People post once a day, and may miss one.


def open_lobby(work: Work, game: str, settings: Model | None = None) -> None:
    """The caller hosts it and has the first seat."""
    loaded = _host(work, game, settings)
    loaded.conclude()


def open_again(work: Work, match_id: int) -> None:
    """A lobby with a past match's settings and computers. Other people join for themselves."""
    ended = LoadedMatch.load(work, match_id)
    game, past, user = ended.row.game, ended.match, work.caller.user
    require_games_allowed(work)
    if ended.row.phase in ("lobby", "playing") or not GAMES[game].match_cards.offers_again:
        raise Refusal("not-offered")
    if sequel := _sequel(ended):
        raise Refusal("lobby-open", link=sequel.link, game=game)
    loaded = _host(work, game, ended.game.settings_type.model_validate(past.settings))
    own = [seat for seat in past.seats if seat.user and seat.user.id == user.id]
    computers = [seat for seat in past.seats if seat.user is None]
    loaded.match = loaded.match.but(
        turn_hours=past.turn_hours,
        seats=tuple(Seat(user=seat.user and user, role=seat.role) for seat in (*own, *computers)),
    )
    if not own:
        _seat(loaded, user)
    loaded.conclude(redraws=False)
    work.effects.removes_buttons = False  # The result keeps its pages.


def _sequel(ended: LoadedMatch) -> MatchRow | None:
    """A later lobby here with the caller or an old player in it, as after a double click."""
    work = ended.work
    people = [one.id for one in (work.caller.user, *ended.match.people)]
    lobbies = select(MatchRow).filter_by(
        guild_id=ended.row.guild_id,
        channel_id=work.caller.channel_id,
        game=ended.row.game,
        phase="lobby",
    )
    later = lobbies.join(ParticipantRow).where(
        MatchRow.id > ended.row.id, ParticipantRow.user_id.in_(people)
    )
    return work.session.scalar(later.order_by(MatchRow.id.desc()).limit(1))


def start_at_once(
    work: Work,
    game: str,
    settings: Model | None = None,
    *,
    open_to_all: bool = False,
    private: bool = False,
) -> LoadedMatch:
    """A match of one seat, with no lobby."""
    loaded = _host(work, game, settings)
    loaded.match = loaded.match.but(open_to_all=open_to_all, private=private)
    loaded.begin()
    loaded.conclude(redraws=False)
    return loaded


def change(work: Work, match_id: int, version: int, what: str, value: str) -> None:
    """Do what a button or a menu of the lobby stands for."""
    loaded = LoadedMatch.load(work, match_id)
    require_games_allowed(work)
    if loaded.row.phase != "lobby":
        raise Refusal("lobby-closed")
    # Friends who join at the same moment all get a seat, and the role that they picked.
    repeated = value and any(loaded.match.seats[at].role == value for at in loaded.own_seats)
    if loaded.row.version != version and (what != "join" or repeated):
        raise Refusal("lobby-changed")
    if what not in ("join", "more", "leave") and not obeys(loaded):
        raise Refusal("not-host", name=loaded.match.host.name)
    _note_presence(loaded)
    match what:
        case "join" | "more":
            _join(loaded, value, more=what == "more")
        case "leave":
            leave(loaded, value)
        case "add" if loaded.game.has_computer:
            _seat(loaded, None)
        case "remove":
            _remove_computer(loaded)
        case "set":
            _set(loaded, *value.partition("=")[::2])
        case "start":
            _start(loaded)
        case _:
            raise Refusal("not-offered")
    loaded.conclude()


def obeys(loaded: LoadedMatch) -> bool:
    """Whether the caller may run the lobby: as its host, or as a guest whose host has gone."""
    caller, opens = loaded.work.caller, loaded.match.unhosted_from
    unhosted = opens is None or opens <= caller.at
    return loaded.match.host.id == caller.user.id or (unhosted and bool(loaded.own_seats))


def _note_presence(loaded: LoadedMatch) -> None:
    caller = loaded.work.caller
    loaded.excuse(caller.user.id, None)
    if loaded.match.host.id == caller.user.id:
        loaded.match = loaded.match.but(host_seen=caller.at)


def _host(work: Work, name: str, settings: Model | None) -> LoadedMatch:
    require_server(work)
    require_games_allowed(work)
    game = rules_of(name)
    match = Match(
        language=work.table_language,
        host=work.caller.user,
        host_seen=work.caller.at,
        seats=(),
        settings=(settings or game.settings_type()).model_dump(mode="json"),
        turn_hours=USUAL_TURN_HOURS if game.has_computer else 0,
    )
    loaded = create(work, name, match)
    _seat(loaded, work.caller.user)
    return loaded


def _join(loaded: LoadedMatch, role: str, *, more: bool) -> None:
    """Someone who is seated changes the role of their newest seat, unless they ask for `more`."""
    own = loaded.own_seats
    if role and role not in _free_roles(loaded):
        raise Refusal("role-taken")
    if len(own) < (loaded.game.seats_per_player if more else 1):
        _seat(loaded, loaded.work.caller.user, role)
    elif role:
        loaded.change_seat(own[-1], role=role)
    else:
        raise Refusal("already-seated")


def _seat(loaded: LoadedMatch, user: User | None, role: str = "") -> None:
    seats = loaded.match.seats
    if len(seats) >= max(loaded.game.seats):
        raise Refusal("lobby-full", seats=len(seats))
    taken = [seat.role for seat in seats]
    role = role or min(_free_roles(loaded), key=taken.count, default="")
    loaded.match = loaded.match.but(seats=(*seats, Seat(user=user, role=role)))


def _free_roles(loaded: LoadedMatch) -> list[str]:
    taken = {seat.role for seat in loaded.match.seats} if loaded.game.unique_roles else set()
    return [role for role in loaded.game.roles if role not in taken]


def leave(loaded: LoadedMatch, place: str = "") -> None:
    """Give up one seat, or all. The next person becomes the host, and the last closes the lobby."""
    given_up = [seat for seat in loaded.own_seats if place in ("", str(seat))]
    if not given_up:
        raise Refusal("not-your-seat" if place else "not-seated")
    for seat in reversed(given_up):
        _unseat(loaded, seat)
    match = loaded.match
    people = [seat.user for seat in match.seats if seat.user]
    if not people:
        loaded.row.phase = "abandoned"
    elif not match.seats_of(match.host.id):
        loaded.match = match.but(host=people[0], host_seen=loaded.work.caller.at)


def _remove_computer(loaded: LoadedMatch) -> None:
    computers = [place for place, seat in enumerate(loaded.match.seats) if seat.user is None]
    if not computers:
        raise Refusal("not-offered")
    _unseat(loaded, computers[-1])


def _unseat(loaded: LoadedMatch, place: int) -> None:
    seats = loaded.match.seats
    loaded.match = loaded.match.but(seats=seats[:place] + seats[place + 1 :])


def _set(loaded: LoadedMatch, name: str, typed: str) -> None:
    game, match = loaded.game, loaded.match
    timer = name == "timer" and game.has_computer
    offered = TURN_HOURS if timer else game.options().get(name, ())
    value = next((value for value in offered if str(value) == typed), None)
    if value is None:
        raise Refusal("not-offered")
    if timer:
        loaded.match = match.but(turn_hours=value)
    else:
        loaded.match = match.but(settings={**match.settings, name: value})


def _start(loaded: LoadedMatch) -> None:
    """A guest who starts it becomes the host. The old one may only be asleep, and keeps a turn."""
    if len(loaded.match.seats) not in loaded.game.seats:
        raise Refusal("lobby-short", seats=min(loaded.game.seats))
    loaded.begin()
    match, starter = loaded.match, loaded.work.caller.user
    if match.host.id != starter.id:
        loaded.match = match.but(host=starter)
        for place in match.seats_of(match.host.id):
            if not match.seats[place].away_until:
                loaded.change_seat(place, Note(what="left_behind", seat=place), missed=1)
