"""Kept foes and prepared encounters."""

from bot.core.registration import Feature
from bot.kolmogorov.encounters import views
from bot.kolmogorov.encounters.cards import danger, shelf
from bot.kolmogorov.encounters.cards import encounters as encounter_cards
from bot.kolmogorov.encounters.commands import encounters, foes

FEATURE = Feature(
    commands=[foes.commands, encounters.commands],
    cards={
        views.Shelf: shelf.shelf_card,
        views.KeptView: shelf.kept_card,
        views.EncounterView: encounter_cards.encounter_card,
        views.NameForm: encounter_cards.name_form,
        views.EntranceForm: encounter_cards.entrance_form,
        views.DangerView: danger.danger_card,
    },
)
