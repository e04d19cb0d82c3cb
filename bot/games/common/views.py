"""What one reader is shown of matches."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.core.views import View
from bot.games.common.stored import MatchLetter, Played

HISTORY_PAGE = "~missed:"
"""With a number, the name of the page that every game shares."""

MatchStatus = Literal["lobby", "your-turn", "waiting", "stood-in"]
Division = tuple[tuple[str, str | int], ...]
"""The settings, with their values, under which results are compared."""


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
class MatchHistory(View):
    """The moves since the reader's last turn."""

    letter: MatchLetter
    moves: Sequence[Played]
    page: int
    cut: bool
    """Earlier moves that they missed are no longer kept."""


@dataclass(frozen=True)
class LeftMatch:
    """What becomes of a match while somebody is away."""

    game: str
    link: str
    fate: Literal["lobby", "stood-in", "paused", "kept"]
    until: datetime | None = None


@dataclass(frozen=True)
class LeftMatches(View):
    matches: list[LeftMatch]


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
    status: MatchStatus
    letter: MatchLetter | None = None
    company: Sequence[str] = ()


@dataclass(frozen=True)
class MatchList(View):
    matches: list[MatchLine]


@dataclass(frozen=True)
class Standing:
    place: int
    """0 for somebody who has not won yet."""
    name: str
    wins: int
    played: int
    best: int
    own: bool
    division: Division = ()


@dataclass(frozen=True)
class Leaderboard(View):
    game: str
    standings: list[Standing]


@dataclass(frozen=True)
class GameChannels(View):
    allowed: bool
    """In the channels that are not exceptions."""
    exceptions: list[int]
