"""The dungeon crawl."""

from bot.games.common.minigame import MinigameFeature
from bot.games.dungeon import commands
from bot.games.dungeon.cards.match import CARDS
from rules.dungeon import GAME

FEATURE = MinigameFeature(
    name="dungeon",
    rules=GAME,
    match_cards=CARDS,
    commands=[commands.commands],
)
