"""What the starter adventure shows its GM and its players."""

from dataclasses import dataclass

from bot.core.views import View
from bot.kolmogorov.rounds.views import LooseEnds, Unanswered
from rules.kolmogorov.dossier import Dossier


@dataclass(frozen=True)
class Briefing(View):
    scene: int
    thread_id: int
    chapter: str
    beat: int
    unanswered: Unanswered | None = None


@dataclass(frozen=True)
class BeatForm(View):
    """The next post, drafted for the GM to change or send."""

    scene: int
    beat: int
    title: str
    text: str
    loose_ends: LooseEnds | None = None
    """What sending it would leave unfinished."""


@dataclass(frozen=True)
class Recruits(View):
    free: list[str]
    beaten_to: str = ""
    """The hussar whom somebody else took first."""


@dataclass(frozen=True)
class Welcome(View):
    dossier: Dossier
    moves: tuple[str, ...]
    thread_id: int | None
    """Where the scene is, if not here."""
