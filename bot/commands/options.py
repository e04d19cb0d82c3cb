"""Options and suggestions that several commands share."""

from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, Literal, ParamSpec

from discord import app_commands
from discord.app_commands import Choice

from bot.commands.declare import choice
from bot.commands.dispatch import Interaction, suggest
from bot.messages.views import Suggestion
from bot.services import suggestions
from bot.services.work import Work
from rules.core.text import LANGUAGES, Language
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import standard_rulebook
from rules.kolmogorov.terms import Stat, Value

P = ParamSpec("P")


def value_choice(value: Value) -> Choice[str]:
    return choice(value, standard_rulebook().values[value].name)


STATS = [value_choice(stat) for stat in Stat]
LANGUAGE_CHOICES = [choice(language, f"language.{language}") for language in LANGUAGES]

Name = app_commands.Range[str, 1, 100]
Comment = app_commands.Range[str, 1, 300]
Prose = app_commands.Range[str, 1, 2000]
LongProse = app_commands.Range[str, 1, 4000]
Number = app_commands.Range[int, 1, 999_999_999]
# People type a penalty with its minus as often as without.
Penalty = app_commands.Range[int, -9, 9]
Bonus = app_commands.Range[int, 0, 9]
Might = app_commands.Range[int, 0, 3]


def language_of(value: str | None) -> Language | None:
    return next((language for language in LANGUAGES if language == value), None)


def situation(
    source: Literal["player", "gm"], stat: str | None, bonus: int, penalty: int, might: int
) -> Situation:
    amounts = (amount for amount in (bonus, -abs(penalty)) if amount)
    modifiers = tuple(Modifier(amount=amount, source=source) for amount in amounts)
    return Situation(stat=Stat(stat) if stat else None, modifiers=modifiers, might=might)


def chosen(interaction: Interaction) -> list[str]:
    """What was picked in a menu."""
    values: list[str] = dict(interaction.data or {}).get("values", [])  # type: ignore[assignment]
    return values


def suggesting(
    service: Callable[Concatenate[Work, str, P], list[Suggestion]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """An option's autocomplete, from a service that is given what has been typed."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest(interaction, lambda work: service(work, typed, *args, **kwargs))

    return complete


characters = suggesting(suggestions.subjects, "character")
combatants = suggesting(suggestions.subjects, "character", "mech", "foe")
sheets = suggesting(suggestions.any_sheet)
playable = suggesting(suggestions.playable)
