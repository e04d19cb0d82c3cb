"""The lobby of a match."""

from bot.core.cards.card import Button, Card, Choice, Menu, Row
from bot.core.cards.markup import bold, dotted, lines, paragraphs
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import seat_name
from bot.games.common.registry import rules_of
from bot.games.common.stored import TURN_HOURS, MatchLetter


def help_button(t: Speech, game: str) -> Button:
    return Button(t.plain("match.help"), Route(Action.HOW_TO_PLAY, argument=game))


def lobby_card(t: Speech, letter: MatchLetter) -> Card:
    game, match = rules_of(letter.game), letter.match
    heading = f"### {t(letter.game)}"
    if letter.phase != "lobby":
        return Card(lines(heading, t("lobby.closed")))
    seats = [
        f"- {dotted(bold(seat_name(t, match.seats, place)), _role(t, letter, seat.role))}"
        for place, seat in enumerate(match.seats)
    ]
    count = t("lobby.seats", taken=len(seats), least=min(game.seats), most=max(game.seats))
    settings, opens = _settings(t, letter), match.unhosted_from
    body = paragraphs(
        lines(heading, t(f"{letter.game}.about")),
        lines(count, *seats),
        lines(*(one.label for one in settings if one.selected)),
        f"-# {t('lobby.host', name=match.host.name, time=int(opens.timestamp()) if opens else 0)}",
    )
    others = [one for one in settings if not one.selected]
    change = Menu(t.plain("lobby.settings"), _route(letter, "set"), others)
    return Card(body, rows=[*_seat_menus(t, letter), change, *_buttons(t, letter)])


def _role(t: Speech, letter: MatchLetter, role: str) -> str:
    return t.plain(f"{letter.game}-role.{role}") if role else ""


def _settings(t: Speech, letter: MatchLetter) -> list[Choice]:
    """Every value of every setting, for one menu: a card has too few rows for a menu each."""
    game, match = rules_of(letter.game), letter.match
    choices = [
        Choice(
            f"{name}={value}",
            t.plain(f"{letter.game}-setting.{name}", value=value),
            selected=match.settings.get(name) == value,
        )
        for name, values in game.options().items()
        for value in values
    ]
    return choices + [
        Choice(f"timer={hours}", t.plain("lobby.timer", hours=hours), "", hours == match.turn_hours)
        for hours in (TURN_HOURS if game.has_computer else ())
    ]


def _seat_menus(t: Speech, letter: MatchLetter) -> list[Row]:
    game, seats = rules_of(letter.game), letter.match.seats
    taken = {seat.role for seat in seats} if game.unique_roles else set()
    free = [Choice(role, _role(t, letter, role)) for role in game.roles if role not in taken]
    menus: list[Row] = []
    if free:
        menus.append(Menu(t.plain(f"{letter.game}-role"), _route(letter, "join:role"), free))
    if sum(bool(seat.user) for seat in seats) > len(letter.match.people):  # Leave gives up all.
        held = [
            Choice(str(place), seat.user.name, _role(t, letter, seat.role))
            for place, seat in enumerate(seats)
            if seat.user
        ]
        menus.append(Menu(t.plain("lobby.give-up"), _route(letter, "leave:seat"), held))
    return menus


def _buttons(t: Speech, letter: MatchLetter) -> list[Row]:
    game, seats = rules_of(letter.game), letter.match.seats
    full = len(seats) >= max(game.seats)

    def button(what: str, *, disabled: bool = False) -> Button:
        return Button(t.plain(f"lobby.{what}"), _route(letter, what), disabled=disabled)

    first = [
        Button(t.plain("lobby.join"), _route(letter, "join"), "primary", disabled=full),
        button("leave"),
        Button(t.plain("lobby.start"), _route(letter, "start"), "success"),
    ]
    computers = [
        button("add", disabled=full),
        button("remove", disabled=all(seat.user for seat in seats)),
    ]
    more = [button("more", disabled=full)] if game.seats_per_player > 1 else []
    return [first, [*more, *(computers if game.has_computer else ()), help_button(t, letter.game)]]


def _route(letter: MatchLetter, what: str) -> Route:
    return Route(Action.LOBBY, letter.id, letter.version, what)
