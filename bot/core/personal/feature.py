"""A person's own settings and data."""

from bot.core.personal import commands
from bot.core.personal.services import mydata
from bot.core.registration import Feature

FEATURE = Feature(
    commands=[commands.commands],
    sequels={"erasure": mydata.erase_in_steps},
)
