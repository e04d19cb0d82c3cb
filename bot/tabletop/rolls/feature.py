"""Rolls that use a sheet's numbers."""

from bot.core.registration import Feature
from bot.tabletop.rolls import cards, commands, stored, views

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.Rolled],
    entries=[cards.drawers],
    cards={views.DiceForm: cards.dice_form},
)
