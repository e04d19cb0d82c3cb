"""Options that the priests' commands share."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any

from discord import app_commands
from discord.app_commands import Choice

from bot.commands.declare import choice
from bot.commands.dispatch import Interaction, suggest
from bot.commands.options import chosen
from bot.messages.views import Suggestion
from bot.services.work import Work
from rules.adnd.content import Entry

ShortName = app_commands.Range[str, 1, 40]


def choices(entries: Mapping[str, Entry]) -> list[Choice[str]]:
    return [choice(key, entry.name) for key, entry in entries.items()]


def suggesting(
    service: Callable[[Work, str], Awaitable[list[Suggestion]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest(interaction, lambda work: service(work, typed))

    return complete


def picked(interaction: Interaction) -> str:
    return next(iter(chosen(interaction)), "")
