"""A turn order, for a fight."""

from bot.freeform.turns import cards, commands, stored
from bot.tabletop.registration import TabletopFeature

FEATURE = TabletopFeature(
    commands=[commands.commands],
    events=[stored.TurnsSet, stored.TurnsChanged],
    waiting=[stored.TurnOrder],
    entries=[cards.drawers],
)
