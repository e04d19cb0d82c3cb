"""A sheet, its form, and marking it in play."""

from bot.pbta.sheets import commands, views
from bot.pbta.sheets.cards import forms
from bot.tabletop.registration import TabletopFeature
from rules.pbta.sheets import Sheet

FEATURE = TabletopFeature(
    commands=[commands.commands],
    sheets=[Sheet],
    cards={views.Parts: forms.parts_card, views.Part: forms.part_card},
)
