"""A minigame's one registration."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from bot.core.commands.declare import Handler
from bot.core.registration import Feature
from bot.games.common import commands
from bot.games.common.cards.match_cards import MatchCards
from bot.games.common.registry import GAMES
from bot.games.common.services.loaded_match import LoadedMatch
from rules.core.minigame import Event, Minigame, State


@dataclass(frozen=True, kw_only=True)
class MinigameFeature(Feature, Generic[State, Event]):
    name: str
    """It is stored with each match, and is the key of the game's title."""
    rules: Minigame[Any, State, Event]
    match_cards: MatchCards[State, Event]
    on_button: Handler | None = None
    """For the buttons that `Board.own` makes."""
    settle: Callable[[LoadedMatch], None] | None = None
    """Pays out a match with stakes, in the transaction that ends it, and tells its players."""
    caretaker: Callable[[State], str] | None = None
    """Plays a late turn in place of the rules' `choose`, while the seat is still its player's."""

    def install(self) -> None:
        if self.name in GAMES:
            raise ValueError(f"two minigames are called {self.name}")
        if self.rules.has_stakes and self.settle is None:
            raise TypeError(f"{self.name} has stakes, and nothing to settle them")
        super().install()
        GAMES[self.name] = self
        commands.offer_leaderboards()
