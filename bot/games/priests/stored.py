"""The letters that tell a channel of priests, faiths and the circle."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core.letters import Letter
from rules.adnd.casting import Casting
from rules.adnd.checks import Check, Turning
from rules.adnd.circle import News
from rules.adnd.content import Faith
from rules.adnd.priest import Priest
from rules.adnd.terms import Threat
from rules.adnd.trials import Attempt
from rules.core.model import Model
from rules.core.text import Text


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


class PriestLetter(Letter):
    kind: Literal["priest"] = "priest"
    player: str
    before: Priest
    after: Priest
    what: Annotated[Happening, Field(discriminator="kind")]


class FaithLetter(Letter):
    kind: Literal["faith"] = "faith"
    founder: str
    faith: Faith


class CircleLetter(Letter):
    kind: Literal["circle"] = "circle"
    actor: Text
    news: tuple[News, ...]
    notify: tuple[int, ...] = ()
