"""The GM's sheet for a round, and the forms from which players act."""

import zlib
from dataclasses import dataclass, field
from typing import Literal

from bot.campaign.posts.stored import Post
from bot.core.views import View
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.turns.stored import RoundDraft
from rules.core.text import Text
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.simulation import Plan
from rules.kolmogorov.terms import Band, Outcome

MOST_BOXES = 4
"""A form has five, and one is the masterpost's."""


@dataclass(frozen=True)
class RoundMove:
    prompt: MovePrompt
    link: str
    needs_word: bool


@dataclass(frozen=True)
class FoeTurn:
    plan: Plan
    others: list[Plan]
    strikes: dict[int, Subject] = field(default_factory=dict)
    """Whom it may strike back at, by the number of the attack that missed it."""


@dataclass(frozen=True)
class RoundSheet(View):
    scene: int
    title: str
    round: int
    moves: list[RoundMove]
    posts: list[Post]
    """The players'."""
    awaited: list[str]
    foes: list[FoeTurn]
    draft: RoundDraft
    page: int = 0
    """Of the foes' menus."""
    changed: bool = False
    """It was not sent, because the round had moved on since the GM looked."""

    @property
    def seal(self) -> int:
        """Changes with any move, pick or post, and if any foe would act otherwise."""
        made = [(one.prompt.number, one.prompt.play.picked) for one in self.moves]
        plans = [(order_of(one.plan), [*one.strikes]) for one in self.foes]
        return zlib.crc32(repr((made, len(self.posts), plans)).encode()) % 10**9

    @property
    def answerable(self) -> list[RoundMove]:
        """Those that need no answer give up their boxes if that leaves one for each that does."""
        left = [one for one in self.moves if not one.prompt.answered]
        due = [one for one in left if one.needs_word or one.prompt.number in self.draft.answers]
        return due if len(due) <= MOST_BOXES < len(left) else left


def order_of(plan: Plan) -> str:
    """How a menu and a draft name it."""
    means = plan.weapon if plan.act == "attack" else plan.band
    return f"{plan.act}:{plan.target.id if plan.target else 0}:{means or ''}"


@dataclass(frozen=True)
class RoundForm(View):
    sheet: RoundSheet
    seal: int
    then: Literal["send", "keep"]


@dataclass(frozen=True)
class MoveForm(View):
    character: Subject
    scene: int
    moves: list[str]
    targets: list[Subject]


@dataclass(frozen=True)
class Shot:
    foe: Subject
    distance: Band
    weapon: str
    unwieldy: bool


@dataclass(frozen=True)
class StrikeForm(View):
    character: Subject
    scene: int
    shots: list[Shot]
    picks: dict[Outcome, dict[str, Text]]
    """Those that may be made ahead of the roll."""
