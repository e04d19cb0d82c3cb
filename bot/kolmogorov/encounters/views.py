"""What a GM is shown of kept foes and encounters. None of it is ever for a player."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from bot.core.views import View
from bot.kolmogorov.fights.stored import Encounter
from rules.core.text import Text
from rules.kolmogorov.field import Sighting
from rules.kolmogorov.party import Party
from rules.kolmogorov.simulation import Danger, assess
from rules.kolmogorov.terms import Band


class Trial(NamedTuple):
    """One way in which the party might meet some foes."""

    posture: Literal["standing", "mounted"]
    party: Party
    danger: Danger | None = None


@dataclass(frozen=True)
class DangerView(View):
    trials: tuple[Trial, ...]
    """There are none without a foe to fight and a hussar to fight it."""

    def rated(self) -> Self:
        """Slow, so it is done in a thread, once the transaction is over."""
        trials = (one._replace(danger=assess(one.party)) for one in self.trials)
        return replace(self, trials=tuple(trials))


class Listed(NamedTuple):
    key: str
    """What picking it in a menu sends."""
    name: str | Text


class Rank(NamedTuple):
    """A squad, as it would come on."""

    key: str
    foe: Sighting
    number: int
    distance: Band


@dataclass(frozen=True)
class EncounterView(DangerView):
    id: int
    name: str
    ranks: list[Rank]
    recruits: list[Listed]
    """Those that could be added."""
    in_play: bool
    """It can be brought on here."""
    joining: int
    """How many stand on this field already, on either side."""


@dataclass(frozen=True)
class KeptView(View):
    id: int
    foe: Sighting
    lasting: bool
    wounded: bool
    in_play: bool


@dataclass(frozen=True)
class Shelf(View):
    encounters: dict[int, Encounter]
    foes: list[Listed]
    unlisted: int
    strangers: list[Listed]
    """Those that have been on this field, and are not kept."""


@dataclass(frozen=True)
class NameForm(View):
    id: int = 0
    name: str = ""


@dataclass(frozen=True)
class EntranceForm(View):
    id: int
    name: str
