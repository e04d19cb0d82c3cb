"""What every part of a campaign shares."""

from bot.campaign.common import commands
from bot.campaign.common.services import lookup
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    campaigns=lookup,
)
