"""Foes and the field."""

from bot.core.registration import Feature
from bot.kolmogorov.fights import stored, tables, views
from bot.kolmogorov.fights.cards import field, odds
from bot.kolmogorov.fights.cards import foes as foes_cards
from bot.kolmogorov.fights.commands import fights, foes

FEATURE = Feature(
    commands=[fights.commands, foes.commands],
    tables=[tables.FoeRow, tables.KeptFoeRow, tables.EncounterRow],
    events=[stored.FoesEntered, stored.FieldChanged, stored.Prepared],
    entries=[foes_cards.drawers],
    cards={
        views.FieldView: field.field_card,
        views.OddsView: odds.odds_card,
        views.AttackForm: odds.attack_form,
    },
)
