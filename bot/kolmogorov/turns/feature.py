"""The GM's sheet for a round, and acting from the board."""

from bot.core.registration import Feature
from bot.kolmogorov.turns import tables, views
from bot.kolmogorov.turns.cards import acting as acting_cards
from bot.kolmogorov.turns.cards import sheet as sheet_cards
from bot.kolmogorov.turns.commands import acting, sheet
from bot.kolmogorov.turns.services import drafts

FEATURE = Feature(
    commands=[acting.commands, sheet.commands],
    tables=[tables.RoundDraftRow],
    cards={
        views.RoundSheet: sheet_cards.sheet_card,
        views.RoundForm: sheet_cards.sheet_form,
        views.MoveForm: acting_cards.move_form,
        views.StrikeForm: acting_cards.strike_form,
    },
    personal_data=drafts,
)
