"""Characters, from their form into play and out of it."""

from bot.tabletop.characters import commands, stored, views
from bot.tabletop.characters.cards import entries, sheets
from bot.tabletop.registration import TabletopFeature
from rules.tabletop.sheets import ValueChanged

FEATURE = TabletopFeature(
    commands=[commands.commands],
    events=[stored.SheetShown, stored.CharacterEvent, stored.SheetEdited, stored.ValuesAdjusted],
    waiting=[stored.Application],
    changes=[ValueChanged],
    entries=[entries.drawers],
    cards={
        views.SheetView: sheets.sheet_card,
        views.SentSheet: sheets.sent_card,
        views.SheetForm: sheets.sheet_form,
        views.WhichToEdit: sheets.which_card,
        views.WhichToRetire: sheets.which_to_retire_card,
        views.RetirementQuestion: sheets.retirement_card,
        views.DeclineForm: sheets.decline_form,
    },
)
