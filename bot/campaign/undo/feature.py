"""Undoing."""

from bot.campaign.undo import cards, commands, stored, views
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.Undone],
    entries=[cards.drawers],
    cards={views.UndoPreview: cards.undo_card},
)
