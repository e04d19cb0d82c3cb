"""What Teleport shows besides its board."""

from dataclasses import dataclass

from bot.core.views import View
from rules.teleport.game import Raid


@dataclass(frozen=True)
class DailyResult(View):
    """For sharing."""

    replaces = False

    name: str
    day: int
    raid: Raid
    streak: int


@dataclass(frozen=True)
class DailyStanding:
    place: int
    name: str
    charge: int
    moves: int
    own: bool


@dataclass(frozen=True)
class DailyStandings(View):
    replaces = False

    day: int
    standings: list[DailyStanding]
    streak: int
    longest_streak: int
