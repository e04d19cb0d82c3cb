"""House rules."""

from bot.core.registration import Feature
from bot.kolmogorov.house import cards, commands, stored, tables, views

FEATURE = Feature(
    commands=[commands.commands],
    tables=[tables.HouseRulesRow],
    events=[stored.RulesChanged],
    entries=[cards.drawers],
    cards={
        views.HouseList: cards.list_card,
        views.Proposal: cards.proposal_card,
        views.MoveForm: cards.move_form,
    },
)
