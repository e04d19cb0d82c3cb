"""Belongings."""

from bot.campaign.items import cards, commands, stored, tables, views
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    tables=[tables.HoldingRow],
    events=[stored.ItemMoved],
    entries=[cards.drawers],
    cards={
        views.ItemList: cards.list_card,
        views.ItemView: cards.item_card,
        views.CountForm: cards.count_form,
    },
)
