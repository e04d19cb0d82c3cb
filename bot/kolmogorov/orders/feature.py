"""What the GM can order for the whole party."""

from bot.core.registration import Feature
from bot.kolmogorov.orders import cards, commands, stored, views

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.Travelled],
    entries=[cards.drawers],
    cards={views.DryWarning: cards.warning_card},
)
