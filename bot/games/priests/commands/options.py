"""Options that the priests' commands share."""

from collections.abc import Mapping

from discord import app_commands
from discord.app_commands import Choice

from bot.core.commands.declare import choice
from bot.core.commands.dispatch import Interaction
from bot.core.commands.options import chosen
from rules.adnd.content import Entry

ShortName = app_commands.Range[str, 1, 40]


def choices(entries: Mapping[str, Entry]) -> list[Choice[str]]:
    return [choice(key, entry.name) for key, entry in entries.items()]


def picked(interaction: Interaction) -> str:
    return next(iter(chosen(interaction)), "")
