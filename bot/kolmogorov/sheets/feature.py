"""Hussars and their mechs, from the builder into play."""

from bot.core.registration import Feature
from bot.kolmogorov.sheets import stored, tables, views
from bot.kolmogorov.sheets.cards import builder as builder_cards
from bot.kolmogorov.sheets.cards import entries, sheets
from bot.kolmogorov.sheets.commands import builder, characters

FEATURE = Feature(
    commands=[builder.commands, characters.commands],
    tables=[tables.CharacterRow, tables.MechRow, tables.DraftRow],
    events=[stored.SheetSubmitted, stored.SheetEvent, stored.LevelGranted, stored.TraitTaken],
    entries=[entries.drawers],
    cards={
        views.Builder: builder_cards.builder_card,
        views.WordsForm: builder_cards.words_form,
        views.DiscardQuestion: builder_cards.discard_card,
        views.SheetView: sheets.sheet_card,
        views.Details: sheets.details_card,
        views.Retirement: sheets.retirement_card,
        views.TraitOffer: sheets.trait_offer_card,
    },
)
