"""Starting a campaign: its settings and its GMs."""

from bot.campaign.setup import cards, commands, stored, tables, views
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    tables=[tables.CampaignRow],
    events=[stored.CampaignSet, stored.GmsChanged],
    entries=[cards.drawers],
    cards={views.CampaignView: cards.campaign_card},
)
