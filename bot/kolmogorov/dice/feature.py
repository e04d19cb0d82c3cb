"""Plain rolls."""

from bot.core.registration import Feature
from bot.kolmogorov.dice import cards, commands, stored

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.DiceRolled, stored.DamageRolled],
    entries=[cards.drawers],
)
