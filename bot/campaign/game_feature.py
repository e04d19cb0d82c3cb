"""The registration of a game that campaigns play."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.common.stored import CHANGES
from bot.campaign.game import GAME, GAMES, Game
from bot.campaign.game_cards import BY_BOOK, BY_KEY, GAME_CARDS, GameCards
from bot.campaign.setup.commands import GAME_CHOICES
from bot.core.commands import sharing
from bot.core.commands.declare import choice
from bot.core.registration import Feature
from rules.core.model import Model


@dataclass(frozen=True, kw_only=True)
class GameFeature(Feature):
    game: Game
    game_cards: GameCards
    book: type | None = None
    """The class of its rulebooks, by which a card knows its game. The bot's own needs none."""
    changes: Sequence[type[Model]] = ()
    """The kinds of change to its sheets, told apart by their `change` field."""

    def install(self) -> None:
        super().install()
        key = self.game.key
        if GAMES.setdefault(key, self.game) is not self.game:
            raise ValueError(f"two games are called {key}")
        BY_KEY[key] = self.game_cards
        if self.book:
            BY_BOOK[self.book] = self.game_cards
        else:
            GAME.set(self.game)
            GAME_CARDS.set(self.game_cards)
        if key:
            GAME_CHOICES.append(choice(key, f"game-{key}"))
        for change in self.changes:
            CHANGES.add(change)

    def claim(self, *features: Feature) -> None:
        """Their commands and buttons work in this game, and in no other that does not claim them.

        Of two that stand in for one command, the later does.
        """
        for declared in (one for feature in features for one in feature.commands):
            sharing.claim(self.game.key, [*declared.names, *declared.handlers], declared.stand_ins)
