"""Moves, their picks and their hold; the GM's calls, answers and corrections."""

from bot.pbta.moves import commands, stored, views
from bot.pbta.moves.cards import entries, forms
from bot.tabletop.registration import TabletopFeature

FEATURE = TabletopFeature(
    commands=[commands.commands],
    events=[
        stored.MoveMade,
        stored.RollCalled,
        stored.OptionPicked,
        stored.MoveAnswered,
        stored.MoveCorrected,
    ],
    waiting=[stored.MoveCard, stored.CallCard],
    entries=[entries.drawers],
    cards={
        views.MoveForm: forms.move_form,
        views.WhichTarget: forms.target_card,
        views.Holdings: forms.holdings_card,
        views.AnswerForm: forms.answer_form,
        views.Settling: forms.settling_card,
    },
)
