"""Loot."""

from bot.core.registration import Feature
from bot.kolmogorov.spoils import cards, commands, views

FEATURE = Feature(commands=[commands.commands], cards={views.Spoils: cards.spoils_card})
