"""Rangers."""

from bot.games.common.minigame import MinigameFeature
from bot.games.rangers import commands
from bot.games.rangers.cards.match import CARDS
from rules.rangers import GAME, caretaker

FEATURE = MinigameFeature(
    name="rangers",
    rules=GAME,
    match_cards=CARDS,
    on_button=commands.on_button,
    caretaker=caretaker.choose,
    commands=[commands.commands],
)
