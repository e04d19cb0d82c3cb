"""What one reader is shown of priests, faiths and the circle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from bot.core.views import View
from rules.adnd.content import Faith
from rules.adnd.faiths import Part
from rules.adnd.priest import Priest
from rules.adnd.world import World
from rules.core.text import Text

TableName = Literal[
    "experience", "slots", "classes", "ranks", "weapons", "wisdom", "saves", "turning"
]
TABLES: tuple[TableName, ...] = get_args(TableName)


@dataclass(frozen=True)
class TablePage(View):
    name: TableName


@dataclass(frozen=True)
class DeityPage(View):
    key: str


@dataclass(frozen=True)
class SpherePage(View):
    key: str


@dataclass(frozen=True)
class SpellPage(View):
    key: str


@dataclass(frozen=True)
class LevelPage(View):
    faith: Faith
    experience: int


@dataclass(frozen=True)
class CasterPage(View):
    faith: Faith
    level: int
    wisdom: int


@dataclass(frozen=True)
class PriestSheet(View):
    id: int
    player: str
    priest: Priest
    in_circle: bool
    in_play: bool
    own: bool


@dataclass(frozen=True)
class PrayerBook(View):
    id: int
    version: int
    priest: Priest
    rank: int
    """The spell level whose menus are open."""


@dataclass(frozen=True)
class LastWord(View):
    """The question before something that cannot be undone."""

    purpose: Literal["priest", "faith", "circle"]
    record: int
    name: str


@dataclass(frozen=True)
class FaithPage(View):
    faith: Faith
    founder: str = ""


@dataclass(frozen=True)
class FaithList(View):
    faiths: list[FaithPage]


@dataclass(frozen=True)
class FaithBuilder(View):
    id: int
    faith: Faith
    part: Part


@dataclass(frozen=True)
class FaithForm(FaithBuilder):
    pass


@dataclass(frozen=True)
class CirclePage(View):
    world: World
    region: int
    own: int | None
    """The reader's druid, in whichever region."""
    players: dict[int, str]
    labels: Mapping[str, Text] = field(default_factory=dict)
    """For menus, where namesakes must be told apart."""


@dataclass(frozen=True)
class LateStart(View):
    """The question to somebody whose druid is far from a first challenge."""

    id: int
    druid: Priest


@dataclass(frozen=True)
class CircleRules(View):
    replaces = False

    seats: bool = False


@dataclass(frozen=True)
class TrialPage(View):
    world: World
    own: int
