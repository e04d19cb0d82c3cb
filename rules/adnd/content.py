"""The shapes of what is in `data/`."""

from functools import cache
from random import Random
from typing import Annotated, Literal

from pydantic import AfterValidator

from rules.adnd.terms import LEAST_WISDOM, TOP_MINOR_SPELL, Ability, Element
from rules.core import dice, notation
from rules.core.model import Model
from rules.core.text import Text


@cache
def terms_of(formula: str) -> tuple[dice.Term, ...]:
    return notation.parse(formula).terms


def roll(formula: str, rng: Random) -> dice.Roll:
    return dice.roll(terms_of(formula), rng)


Formula = Annotated[str, AfterValidator(lambda typed: dice.normal_form(terms_of(typed)))]
Armour = Literal["any", "natural", "none"]
Slot = Literal["weapon", "armour", "shield"]


class Level(Model):
    id: int
    cleric: int
    druid: int
    hit_dice: Formula
    slots: tuple[int, ...]
    thac0: int
    saves: tuple[int, ...]


class Wisdom(Model):
    id: int
    bonus: tuple[int, ...]
    failure: int
    defence: int


class Entry(Model):
    id: str
    name: Text


class Described(Entry):
    summary: Text


class Healing(Model):
    kind: Literal["cure", "full", "temporary", "berries", "revive"]
    dice: Formula | None = None


class Spell(Model):
    id: str
    title: Text
    summary: Text
    level: int
    spheres: tuple[str, ...]
    printed: tuple[str, ...] = ()
    healing: Healing | None = None

    @property
    def name(self) -> str:
        """In English."""
        return self.title.en


class Gear(Entry):
    slot: Slot
    material: Literal["natural", "metal"] | None = None


class Deity(Entry):
    weapons: tuple[str, ...]


class Undead(Entry):
    hit_dice: str = ""
    turning: tuple[int | Literal["T", "D", "D*", "-"], ...]


class Faith(Model):
    """A class of priest, in the article's five parts."""

    id: str = ""
    """Only the cleric and the druid have one."""
    name: Text

    minimums: dict[Ability, int] = {Ability.WISDOM: LEAST_WISDOM}  # noqa: RUF012 - pydantic copies
    races: tuple[str, ...] = ()

    weapons: tuple[str, ...] = ()
    armour: Armour = "any"

    major: tuple[str, ...] = ("all",)
    minor: tuple[str, ...] = ()

    powers: tuple[str, ...] = ()
    own_powers: tuple[str, ...] = ()
    """In its founder's words, for a GM to rule on."""

    ethos: Text = Text.same("")

    def grants(self, spell: Spell) -> bool:
        spheres = self.major + (self.minor if spell.level <= TOP_MINOR_SPELL else ())
        return any(sphere in spheres for sphere in spell.spheres)

    def permits(self, gear: Gear) -> bool:
        if gear.slot == "weapon":
            return gear.id in self.weapons
        return self.armour in ("any", gear.material)


class Gift(Entry):
    level: int


class Tactic(Model):
    """What a spell does in a duel."""

    id: str
    kind: Literal["blast", "summon", "bind", "ward", "heal"]
    dice: Formula = ""
    element: Element = "force"


class Trial(Entry):
    story: Text
    patience: Text
    daring: Text
    rite: Text
    ability: Ability
    sphere: str
    peril: int = 0
    """Added to what daring needs."""
