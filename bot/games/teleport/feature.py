"""Teleport."""

from bot.games.common.minigame import MinigameFeature
from bot.games.teleport import commands, tables, views
from bot.games.teleport.cards import daily
from bot.games.teleport.cards.match import CARDS
from bot.games.teleport.commands import on_button
from bot.games.teleport.services import personal
from rules.teleport import GAME

FEATURE = MinigameFeature(
    name="teleport",
    rules=GAME,
    match_cards=CARDS,
    on_button=on_button,
    personal_data=personal,
    commands=[commands.commands],
    tables=[tables.DailyRow],
    cards={views.DailyResult: daily.result_card, views.DailyStandings: daily.standings_card},
)
