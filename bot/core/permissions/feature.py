"""Checking the bot's permissions in a channel."""

from bot.core.permissions import cards, commands, views
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    cards={views.PermissionReport: cards.permissions_card},
)
