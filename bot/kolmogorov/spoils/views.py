"""What can be taken from beaten foes."""

from dataclasses import dataclass

from bot.core.views import View
from rules.kolmogorov.changes import Subject


@dataclass(frozen=True)
class Spoils(View):
    foes: list[tuple[Subject, list[str]]]
