"""What is said about priests: stored letters for the channel, and views for one reader."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.messages.views import View
from rules.adnd.casting import Casting
from rules.adnd.checks import Check, Turning
from rules.adnd.circle import News
from rules.adnd.content import Faith
from rules.adnd.faiths import Part
from rules.adnd.priest import Priest
from rules.adnd.terms import Threat
from rules.adnd.trials import Attempt
from rules.adnd.world import World
from rules.core.model import Model
from rules.core.text import Text

TableName = Literal[
    "experience", "slots", "classes", "ranks", "weapons", "wisdom", "saves", "turning"
]
TABLES: tuple[TableName, ...] = get_args(TableName)


class Ordained(Model):
    kind: Literal["ordained"] = "ordained"
    rolled: bool


class Gained(Model):
    kind: Literal["gained"] = "gained"
    amount: int
    bonus: int


class Cast(Model):
    kind: Literal["cast"] = "cast"
    casting: Casting
    target: str


class Rested(Model):
    kind: Literal["rested"] = "rested"
    days: int


class HitPointsChanged(Model):
    kind: Literal["hit_points"] = "hit_points"
    change: int


class Saved(Model):
    kind: Literal["saved"] = "saved"
    threat: Threat
    nature: str | None
    check: Check


class Turned(Model):
    kind: Literal["turned"] = "turned"
    turning: Turning


class Tried(Model):
    kind: Literal["tried"] = "tried"
    attempt: Attempt


Happening = Ordained | Gained | Cast | Rested | HitPointsChanged | Saved | Turned | Tried


class PriestLetter(Model):
    kind: Literal["priest"] = "priest"
    player: str
    before: Priest
    after: Priest
    what: Annotated[Happening, Field(discriminator="kind")]


class FaithLetter(Model):
    kind: Literal["faith"] = "faith"
    founder: str
    faith: Faith


class CircleLetter(Model):
    kind: Literal["circle"] = "circle"
    actor: Text
    news: tuple[News, ...]
    notify: tuple[int, ...] = ()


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


@dataclass(frozen=True)
class CircleRules(View):
    replaces = False

    seats: bool = False


@dataclass(frozen=True)
class TrialPage(View):
    world: World
    own: int
