"""The story so far."""

from bot.campaign.story import cards, commands, stored, views
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.SceneSummed],
    entries=[cards.drawers],
    cards={views.Story: cards.story_card, views.SummaryForm: cards.summary_form},
)
