"""The Discord client, with every feature."""

from bot.app.features import FEATURES
from bot.campaign.client import CampaignClient


class Kolmogorov(CampaignClient):
    features = FEATURES
    """Importing them has installed them."""
