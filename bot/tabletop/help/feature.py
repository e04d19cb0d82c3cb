"""Help for whoever asks."""

from bot.core.registration import Feature
from bot.tabletop.help import cards, commands, views

FEATURE = Feature(commands=[commands.commands], cards={views.TableHelp: cards.help_card})
