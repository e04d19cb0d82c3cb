"""Events and views, drawn as cards and forms. Nothing here touches the database or Discord."""

from collections.abc import Callable
from typing import Any

from bot.cards import (
    builder,
    desks,
    entries,
    field,
    hosting,
    house,
    log,
    loose_ends,
    minigames,
    odds,
    play_events,
    priests,
    prompts,
    review,
    rounds,
    rulebook,
    sheets,
    starter,
    table,
    table_events,
    voices,
)
from bot.cards.card import Card, Form
from bot.cards.help import help_card, primer_card
from bot.cards.speech import Speech
from bot.messages import desks as desk_views
from bot.messages import fights, letters, matches, views
from bot.messages.house import HouseList, MoveForm, Proposal
from bot.messages.starter import BeatForm, Briefing, Recruits, Welcome

# The last two are imported for the events that they register.
__all__ = ["draw", "draw_letter", "review", "table_events"]

_DRAWERS: dict[type[views.View], Callable[[Speech, Any], Card | Form]] = {
    views.Notice: table.notice_card,
    views.Refused: table.refusal_card,
    views.Help: help_card,
    views.Primer: primer_card,
    Briefing: starter.briefing_card,
    BeatForm: starter.beat_form,
    Recruits: starter.recruits_card,
    Welcome: starter.welcome_card,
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
    views.Files: table.notice_card,
    views.Retirement: sheets.retirement_card,
    views.TraitOffer: sheets.trait_offer_card,
    desk_views.Desk: desks.desk_card,
    desk_views.Unanswered: loose_ends.unanswered_card,
    desk_views.LooseEnds: loose_ends.loose_ends_card,
    desk_views.PlayerView: desks.player_card,
    desk_views.SettleView: desks.settle_card,
    desk_views.BoardView: rounds.board_card,
    desk_views.CastView: rounds.cast_card,
    desk_views.Recap: log.recap_card,
    desk_views.UndoPreview: log.undo_card,
    desk_views.VoiceForm: voices.voice_form,
    desk_views.Posted: voices.posted_card,
    desk_views.Confirmation: table.confirmation_card,
    fights.FieldView: field.field_card,
    fights.OddsView: odds.odds_card,
    fights.AttackForm: odds.attack_form,
    HouseList: house.list_card,
    Proposal: house.proposal_card,
    MoveForm: house.move_form,
    **hosting.DRAWERS,
    **minigames.DRAWERS,
    **priests.DRAWERS,
}


_LETTERS: dict[type, Callable[[Speech, Any], Card]] = {
    letters.EntryLetter: entries.letter_card,
    letters.PromptLetter: prompts.letter_card,
    letters.BoardLetter: rounds.board_card,
    letters.Summons: play_events.summons_card,
    letters.Unreadable: rounds.unreadable_card,
    letters.Nudge: rounds.nudge_card,
    matches.MatchLetter: minigames.letter_card,
    **priests.LETTERS,
}


def draw_letter(t: Speech, letter: letters.AnyLetter) -> Card:
    return _LETTERS[type(letter)](t, letter)


def draw(t: Speech, view: views.View) -> Card | Form:
    return _DRAWERS[type(view)](t, view)
