"""The table's agreement."""

from bot.campaign.agreement import cards, commands, stored, views
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.AgreementSet, stored.XCardPlayed],
    entries=[cards.drawers],
    cards={views.AgreementForm: cards.agreement_form, views.XCardQuestion: cards.x_card_question},
)
