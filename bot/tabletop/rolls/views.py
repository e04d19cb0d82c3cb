"""The form for a roll."""

from dataclasses import dataclass

from bot.core.views import View


@dataclass(frozen=True)
class DiceForm(View):
    names: list[str]
    """The saved rolls and numbers that it may name."""
