"""A person's own settings and data."""

from bot.core.personal import commands
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
)
