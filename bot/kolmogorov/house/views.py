"""What a GM is shown of house rules."""

from dataclasses import dataclass

from bot.core.views import View
from rules.core.text import Text
from rules.kolmogorov.content import Move
from rules.kolmogorov.house import Stranding


@dataclass(frozen=True)
class HouseList(View):
    entries: list[str]


@dataclass(frozen=True)
class Proposal(View):
    """A change that waits for the GM's confirmation."""

    entries: list[Text]
    stranded: list[tuple[str, list[Stranding]]]
    seal: str


@dataclass(frozen=True)
class MoveForm(View):
    move: Move
