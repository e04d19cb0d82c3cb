"""Options and suggestions that several of the game's commands share."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice

from bot.core.commands.declare import choice
from bot.core.commands.options import suggesting
from bot.kolmogorov.common.services import suggestions, values
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import standard_rulebook
from rules.kolmogorov.terms import Stat, Value


def value_choice(value: Value) -> Choice[str]:
    return choice(value, standard_rulebook().values[value].name)


STATS = [value_choice(stat) for stat in Stat]
stats = suggesting(values.suggest, tuple(Stat))
# People type a penalty with its minus as often as without.
Penalty = app_commands.Range[int, -9, 9]
Bonus = app_commands.Range[int, 0, 9]
Might = app_commands.Range[int, 0, 3]


def situation(
    source: Literal["player", "gm"], stat: str | None, bonus: int, penalty: int, might: int
) -> Situation:
    amounts = (amount for amount in (bonus, -abs(penalty)) if amount)
    modifiers = tuple(Modifier(amount=amount, source=source) for amount in amounts)
    return Situation(stat=values.stat(stat), modifiers=modifiers, might=might)


combatants = suggesting(suggestions.subjects, "character", "mech", "foe")
sheets = suggesting(suggestions.any_sheet)
