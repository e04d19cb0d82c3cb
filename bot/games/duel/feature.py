"""The druids' duel."""

from bot.games.common.minigame import MinigameFeature
from bot.games.duel import commands
from bot.games.duel.cards import CARDS
from bot.games.duel.services import settle
from rules.duel import GAME

FEATURE = MinigameFeature(
    name="duel",
    rules=GAME,
    match_cards=CARDS,
    settle=settle,
    commands=[commands.commands],
)
