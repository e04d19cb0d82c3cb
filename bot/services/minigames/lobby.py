"""Opening a match, and its lobby: seats, roles, computers and settings."""

from bot.messages.matches import TURN_HOURS, Match, Seat
from bot.messages.table import User
from bot.minigames import rules_of
from bot.services.minigames.channels import require_games_allowed, require_server
from bot.services.minigames.sitting import Sitting, create
from bot.services.work import Work
from rules.core.model import Model
from rules.core.refusal import Refusal

USUAL_TURN_HOURS = 48  # People post once a day, and may miss one.


def open_lobby(work: Work, game: str, settings: Model | None = None) -> None:
    """The caller hosts it and has the first seat."""
    sitting = _host(work, game, settings)
    sitting.conclude()


def start_at_once(
    work: Work,
    game: str,
    settings: Model | None = None,
    *,
    open_to_all: bool = False,
    private: bool = False,
) -> Sitting:
    """A match of one seat, with no lobby."""
    sitting = _host(work, game, settings)
    sitting.match = sitting.match.but(open_to_all=open_to_all, private=private)
    sitting.begin()
    sitting.conclude(redraws=False)
    return sitting


def change(work: Work, match_id: int, version: int, what: str, value: str) -> None:
    """Do what a button or a menu of the lobby stands for."""
    sitting = Sitting.load(work, match_id)
    require_games_allowed(work)
    if sitting.row.phase != "lobby":
        raise Refusal("lobby-closed")
    if sitting.row.version != version:
        raise Refusal("lobby-changed")
    if what not in ("join", "leave") and sitting.match.host.id != work.caller.user.id:
        raise Refusal("not-host", name=sitting.match.host.name)
    match what:
        case "join":
            _join(sitting, value)
        case "leave":
            leave(sitting, value)
        case "add" if sitting.game.has_computer:
            _seat(sitting, None)
        case "remove":
            _remove_computer(sitting)
        case "set":
            _set(sitting, *value.partition("=")[::2])
        case "start":
            _start(sitting)
        case _:
            raise Refusal("not-offered")
    sitting.conclude()


def _host(work: Work, name: str, settings: Model | None) -> Sitting:
    require_server(work)
    require_games_allowed(work)
    game = rules_of(name)
    match = Match(
        language=work.table_language,
        host=work.caller.user,
        seats=(),
        settings=(settings or game.settings_type()).model_dump(mode="json"),
        turn_hours=USUAL_TURN_HOURS if game.has_computer else 0,
    )
    sitting = create(work, name, match)
    _seat(sitting, work.caller.user)
    return sitting


def _join(sitting: Sitting, role: str) -> None:
    """Someone who may hold only one seat changes its role instead."""
    game, own = sitting.game, sitting.own_seats
    if role and role not in _free_roles(sitting):
        raise Refusal("role-taken")
    if len(own) < game.seats_per_player:
        _seat(sitting, sitting.work.caller.user, role)
    elif role:
        sitting.change_seat(own[-1], role=role)
    else:
        raise Refusal("already-seated")


def _seat(sitting: Sitting, user: User | None, role: str = "") -> None:
    seats = sitting.match.seats
    if len(seats) >= max(sitting.game.seats):
        raise Refusal("lobby-full", seats=len(seats))
    taken = [seat.role for seat in seats]
    role = role or min(_free_roles(sitting), key=taken.count, default="")
    sitting.match = sitting.match.but(seats=(*seats, Seat(user=user, role=role)))


def _free_roles(sitting: Sitting) -> list[str]:
    taken = {seat.role for seat in sitting.match.seats} if sitting.game.unique_roles else set()
    return [role for role in sitting.game.roles if role not in taken]


def leave(sitting: Sitting, place: str = "") -> None:
    """Give up one seat, or all. The next person becomes the host, and the last closes the lobby."""
    given_up = [seat for seat in sitting.own_seats if place in ("", str(seat))]
    if not given_up:
        raise Refusal("not-your-seat" if place else "not-seated")
    for seat in reversed(given_up):
        _unseat(sitting, seat)
    match = sitting.match
    people = [seat.user for seat in match.seats if seat.user]
    if not people:
        sitting.row.phase = "abandoned"
    elif not match.seats_of(match.host.id):
        sitting.match = match.but(host=people[0])


def _remove_computer(sitting: Sitting) -> None:
    computers = [place for place, seat in enumerate(sitting.match.seats) if seat.user is None]
    if not computers:
        raise Refusal("not-offered")
    _unseat(sitting, computers[-1])


def _unseat(sitting: Sitting, place: int) -> None:
    seats = sitting.match.seats
    sitting.match = sitting.match.but(seats=seats[:place] + seats[place + 1 :])


def _set(sitting: Sitting, name: str, typed: str) -> None:
    game, match = sitting.game, sitting.match
    timer = name == "timer" and game.has_computer
    offered = TURN_HOURS if timer else game.options().get(name, ())
    value = next((value for value in offered if str(value) == typed), None)
    if value is None:
        raise Refusal("not-offered")
    if timer:
        sitting.match = match.but(turn_hours=value)
    else:
        sitting.match = match.but(settings={**match.settings, name: value})


def _start(sitting: Sitting) -> None:
    if len(sitting.match.seats) not in sitting.game.seats:
        raise Refusal("lobby-short", seats=min(sitting.game.seats))
    sitting.begin()
