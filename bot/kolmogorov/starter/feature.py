"""The starter adventure."""

from bot.core.registration import Feature
from bot.kolmogorov.starter import cards, commands, stored, views

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.LessonGiven, stored.Recruited],
    entries=[cards.drawers],
    cards={
        views.Briefing: cards.briefing_card,
        views.BeatForm: cards.beat_form,
        views.Recruits: cards.recruits_card,
        views.Welcome: cards.welcome_card,
    },
)
