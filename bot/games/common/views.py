"""What one reader is shown of matches."""

from dataclasses import dataclass
from typing import Literal

from bot.core.views import View
from bot.games.common.stored import MatchLetter


@dataclass(frozen=True)
class PrivateMatch(View):
    letter: MatchLetter
    resigning: bool = False
    """A private card can only be changed by a click on it, so it asks the question itself."""


@dataclass(frozen=True)
class MatchPage(View):
    """One of a game's private pages, such as a hand or a shop."""

    letter: MatchLetter
    seat: int | None
    name: str


@dataclass(frozen=True)
class HowToPlay(View):
    replaces = False

    game: str
    fine_print: bool = False


@dataclass(frozen=True)
class ResignQuestion(View):
    replaces = False

    match: int
    replaced: bool
    """The computer would play on in their seat."""


@dataclass(frozen=True)
class MatchLine:
    id: int
    game: str
    channel_id: int
    status: Literal["lobby", "your-turn", "waiting"]


@dataclass(frozen=True)
class MatchList(View):
    matches: list[MatchLine]


@dataclass(frozen=True)
class Standing:
    place: int
    name: str
    wins: int
    played: int
    best: int
    own: bool


@dataclass(frozen=True)
class Leaderboard(View):
    game: str
    standings: list[Standing]


@dataclass(frozen=True)
class GameChannels(View):
    allowed: bool
    """In the channels that are not exceptions."""
    exceptions: list[int]
