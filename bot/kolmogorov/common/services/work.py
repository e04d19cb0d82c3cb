"""A campaign's transaction, with this game's rulebook."""

from bot.campaign.common.services.work import CampaignWork
from rules.kolmogorov.rulebook import Rulebook

Work = CampaignWork[Rulebook]
