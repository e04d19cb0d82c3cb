"""Which of the campaigns' games a command or a button belongs to, and what each does for it.

A command is declared once. A game that *claims* it runs it as declared, and another may serve it
with a function of its own *instead*. In any other game it is refused. One that nobody claims works
everywhere. The choice is made inside the command's own transaction, so it costs no statement.

Names are `/gm ask` for a command, `/gm ask move` for an option's suggestions, and a button's
`Action`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from inspect import iscoroutinefunction, signature
from typing import Any, TypeVar

import discord

from bot.core.cards.routes import Route
from bot.core.views import Suggestion
from rules.core.refusal import Refusal

T = TypeVar("T")
Interaction = discord.Interaction[Any]
StandIn = Callable[..., Any]

_GAMES: dict[str, frozenset[str]] = {}
_STAND_INS: dict[str, dict[str, StandIn]] = {}


def claim(game: str, declared: Iterable[str], stand_ins: Mapping[str, StandIn]) -> None:
    for name in (*declared, *stand_ins):
        _GAMES[name] = _GAMES.get(name, frozenset()) | {game}
    for name, stand_in in stand_ins.items():
        _STAND_INS.setdefault(name, {})[game] = stand_in


def games_with(name: str) -> frozenset[str] | None:
    """None if it works in all."""
    return _GAMES.get(name)


def name_of(interaction: Interaction) -> str:
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    route = Route.parse(interaction.custom_id or "")
    return route.action if route else ""


def service(interaction: Interaction, declared: Callable[[Any], T]) -> Callable[[Any], T]:
    stand_ins = _STAND_INS.get(name_of(interaction))

    def chosen(work: Any) -> T:  # noqa: ANN401 - the core does not know a campaign's work
        stand_in: Callable[..., T] | None = (stand_ins or {}).get(work.game.key)
        if stand_in is None:
            return declared(work)
        if route := Route.parse(interaction.custom_id or ""):
            return stand_in(work, route, dict(interaction.data or {}).get("values", []))
        return stand_in(work, **options_for(stand_in, interaction))

    return chosen if stand_ins else declared


def suggestions(
    interaction: Interaction, declared: Callable[[Any], list[Suggestion]]
) -> Callable[[Any], list[Suggestion]]:
    """A game that serves a command is offered nothing of another game's for it."""
    name = name_of(interaction)

    def chosen(work: Any) -> list[Suggestion]:  # noqa: ANN401
        if (game := work.game.key) not in _STAND_INS.get(name, ()):
            return declared(work)
        option, typed = interaction.extras.get("suggesting") or _focused(interaction.data)
        stand_in = _STAND_INS.get(f"{name} {option}", {}).get(game)
        return stand_in(work, typed, dict(iter(interaction.namespace))) if stand_in else []

    return chosen


def handlers(interaction: Interaction) -> dict[str, StandIn]:
    """By game, the stand-ins that are whole handlers, as for a command that brings a file."""
    stand_ins = _STAND_INS.get(name_of(interaction), {})
    return {game: one for game, one in stand_ins.items() if iscoroutinefunction(one)}


def options_for(stand_in: StandIn, interaction: Interaction) -> dict[str, Any]:
    """One that the game has no use for is refused, and never passed over."""
    given = dict(iter(interaction.namespace))
    for option in given.keys() - _taken_by(stand_in):
        raise Refusal("other-games-option", option=option)
    return given


@cache
def _taken_by(stand_in: StandIn) -> frozenset[str]:
    return frozenset(signature(stand_in).parameters)


def _focused(node: Any) -> tuple[str, str]:  # noqa: ANN401 - Discord's JSON
    while "value" not in node["options"][0]:
        node = node["options"][0]
    return next((one["name"], str(one["value"])) for one in node["options"] if one.get("focused"))
