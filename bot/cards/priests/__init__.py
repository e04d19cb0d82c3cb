"""The cards of the AD&D priests."""

from collections.abc import Callable
from typing import Any

from bot.cards.card import Card, Form
from bot.cards.priests import circle, faiths, happenings, sheets, spells, tables
from bot.cards.speech import Speech
from bot.messages import priests
from bot.messages.views import View

DRAWERS: dict[type[View], Callable[[Speech, Any], Card | Form]] = {
    priests.TablePage: tables.table_card,
    priests.DeityPage: tables.deity_card,
    priests.LevelPage: tables.level_card,
    priests.SpherePage: spells.sphere_card,
    priests.SpellPage: spells.spell_card,
    priests.CasterPage: spells.caster_card,
    priests.PriestSheet: sheets.sheet_card,
    priests.PrayerBook: sheets.prayers_card,
    priests.LastWord: sheets.last_word_card,
    priests.FaithPage: faiths.faith_card,
    priests.FaithList: faiths.list_card,
    priests.FaithBuilder: faiths.builder_card,
    priests.FaithForm: faiths.form,
    priests.CirclePage: circle.circle_card,
    priests.CircleRules: circle.rules_card,
    priests.TrialPage: circle.trial_card,
}

LETTERS: dict[type, Callable[[Speech, Any], Card]] = {
    priests.PriestLetter: happenings.letter_card,
    priests.FaithLetter: faiths.letter_card,
    priests.CircleLetter: circle.news_card,
}
