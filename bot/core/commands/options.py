"""Options and suggestions that several commands share."""

import re
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec

from discord import app_commands
from discord.app_commands import Choice

from bot.core.commands.declare import choice
from bot.core.commands.dispatch import Interaction, suggest
from bot.core.views import Suggestion
from rules.core.text import LANGUAGES, Language

P = ParamSpec("P")
LANGUAGE_CHOICES = [choice(language, f"language.{language}") for language in LANGUAGES]

Name = app_commands.Range[str, 1, 100]
Comment = app_commands.Range[str, 1, 300]
Prose = app_commands.Range[str, 1, 2000]
LongProse = app_commands.Range[str, 1, 4000]
Number = app_commands.Range[int, 1, 999_999_999]


def language_of(value: str | None) -> Language | None:
    return next((language for language in LANGUAGES if language == value), None)


def chosen(interaction: Interaction) -> list[str]:
    """What was picked in a menu."""
    values: list[str] = dict(interaction.data or {}).get("values", [])  # type: ignore[assignment]
    return values


def picked_id(interaction: Interaction, otherwise: str = "") -> int | None:
    """From a menu of ids; or from `otherwise`, if the same action has come by a button."""
    return as_id(next(iter(chosen(interaction)), otherwise))


def as_id(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None


def suggesting(
    service: Callable[Concatenate[Any, str, P], list[Suggestion]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """An option's autocomplete, from a service that is given what has been typed."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest(interaction, lambda work: service(work, typed, *args, **kwargs))

    return complete
