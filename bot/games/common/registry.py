"""The minigames that are installed, by their names. Those are stored, so they never change."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from rules.core.minigame import AnyMinigame

if TYPE_CHECKING:
    from bot.core.commands.declare import Handler
    from bot.games.common.cards.match_cards import MatchCards
    from bot.games.common.services.loaded_match import LoadedMatch


class Registered(Protocol):
    """What matches need of a `MinigameFeature`."""

    @property
    def rules(self) -> AnyMinigame: ...
    @property
    def match_cards(self) -> "MatchCards[Any, Any]": ...
    @property
    def on_button(self) -> "Handler | None": ...
    @property
    def settle(self) -> "Callable[[LoadedMatch], None] | None": ...
    @property
    def caretaker(self) -> Callable[[Any], str] | None: ...


GAMES: dict[str, Registered] = {}


def rules_of(name: str) -> AnyMinigame:
    return GAMES[name].rules
