"""Events and views, drawn as cards and forms. Nothing here touches the database or Discord."""

from collections.abc import Callable
from typing import Any

from bot.cards import announcements, builder, log, minigames, priests, rulebook, sheets, table
from bot.cards.card import Card, Form
from bot.cards.speech import Speech
from bot.messages import letters, matches, views

_DRAWERS: dict[type[views.View], Callable[[Speech, Any], Card | Form]] = {
    **priests.DRAWERS,
    views.Notice: table.notice_card,
    views.Refused: table.refusal_card,
    views.Help: table.help_card,
    views.CampaignView: table.campaign_card,
    views.ProseForm: table.prose_form,
    views.EntryView: log.entry_view_card,
    views.LogPage: log.log_card,
    views.RulePage: rulebook.rule_card,
    views.Builder: builder.builder_card,
    views.WordsForm: builder.words_form,
    views.DiscardQuestion: builder.discard_card,
    views.SheetView: sheets.sheet_card,
    views.Details: sheets.details_card,
    views.SheetFile: sheets.file_card,
    views.Retirement: sheets.retirement_card,
    views.TraitOffer: sheets.trait_offer_card,
    **minigames.DRAWERS,
}


_LETTERS: dict[type, Callable[[Speech, Any], Card]] = {
    **priests.LETTERS,
    letters.EntryLetter: announcements.letter_card,
    matches.MatchLetter: minigames.letter_card,
}


def draw_letter(t: Speech, letter: letters.AnyLetter) -> Card:
    return _LETTERS[type(letter)](t, letter)


def draw(t: Speech, view: views.View) -> Card | Form:
    return _DRAWERS[type(view)](t, view)
