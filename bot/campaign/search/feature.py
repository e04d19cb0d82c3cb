"""Search."""

from bot.campaign.search import cards, commands, views
from bot.core.registration import Feature

FEATURE = Feature(commands=[commands.commands], cards={views.Results: cards.results_card})
