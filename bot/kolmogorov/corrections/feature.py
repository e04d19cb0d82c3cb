"""Correcting a roll."""

from bot.core.registration import Feature
from bot.kolmogorov.corrections import cards, commands, stored

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.Corrected],
    entries=[cards.drawers],
)
