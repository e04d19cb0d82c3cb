"""`/help` as these games serve it."""

from bot.core.commands.declare import CommandSet
from bot.tabletop.help import services

commands = CommandSet()
commands.instead("/help")(services.show)
