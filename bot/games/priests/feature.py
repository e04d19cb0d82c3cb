"""The AD&D priests."""

from bot.core.registration import Feature
from bot.games.priests import stored, tables, views
from bot.games.priests.cards import circle as circle_cards
from bot.games.priests.cards import faiths as faiths_cards
from bot.games.priests.cards import happenings, spells
from bot.games.priests.cards import sheets as sheets_cards
from bot.games.priests.cards import tables as tables_cards
from bot.games.priests.commands import circle, faiths, lookups, sheets
from bot.games.priests.services import personal

FEATURE = Feature(
    commands=[circle.commands, faiths.commands, lookups.commands, sheets.commands],
    tables=[tables.PriestRow, tables.FaithRow, tables.CircleRow],
    letters=[stored.PriestLetter, stored.FaithLetter, stored.CircleLetter],
    cards={
        views.CirclePage: circle_cards.circle_card,
        views.LateStart: circle_cards.late_start_card,
        views.CircleRules: circle_cards.rules_card,
        views.TrialPage: circle_cards.trial_card,
        stored.CircleLetter: circle_cards.news_card,
        views.FaithPage: faiths_cards.faith_card,
        stored.FaithLetter: faiths_cards.letter_card,
        views.FaithList: faiths_cards.list_card,
        views.FaithBuilder: faiths_cards.builder_card,
        views.FaithForm: faiths_cards.form,
        stored.PriestLetter: happenings.letter_card,
        views.PriestSheet: sheets_cards.sheet_card,
        views.PrayerBook: sheets_cards.prayers_card,
        views.LastWord: sheets_cards.last_word_card,
        views.SpellPage: spells.spell_card,
        views.SpherePage: spells.sphere_card,
        views.CasterPage: spells.caster_card,
        views.TablePage: tables_cards.table_card,
        views.DeityPage: tables_cards.deity_card,
        views.LevelPage: tables_cards.level_card,
    },
    personal_data=personal,
)
