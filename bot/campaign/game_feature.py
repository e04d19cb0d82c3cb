"""The registration of the game that campaigns play."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.common.stored import CHANGES
from bot.campaign.game import GAME, Game
from bot.campaign.game_cards import GAME_CARDS, GameCards
from bot.core.registration import Feature
from rules.core.model import Model


@dataclass(frozen=True, kw_only=True)
class GameFeature(Feature):
    game: Game
    game_cards: GameCards
    changes: Sequence[type[Model]] = ()
    """The kinds of change to its sheets, told apart by their `change` field."""

    def install(self) -> None:
        super().install()
        GAME.set(self.game)
        GAME_CARDS.set(self.game_cards)
        for change in self.changes:
            CHANGES.add(change)
