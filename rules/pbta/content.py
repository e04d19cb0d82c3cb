"""What a game's file defines."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from rules.core.model import Label, Model
from rules.core.text import LANGUAGES, Text, fold

# A form's box holds 4,000 characters, a menu 25 choices, and a card five rows of five buttons.
NAME_LENGTH, LINE_LENGTH, TEXT_LENGTH = 100, 500, 4000
ID_LENGTH = 40
MOST_STATS, MOST_BANDS, MOST_ATTRIBUTES, MOST_BOXES = 20, 12, 100, 100
MOST_MOVES, MOST_PLAYBOOKS, MOST_OPTIONS, MOST_EFFECTS = 1000, 100, 20, 8
GREATEST_BONUS, GREATEST_NUMBER = 99, 999_999

Tone = Literal["miss", "partial", "full"]
TONES: tuple[Tone, ...] = ("full", "partial", "miss")
ANY_STAT, NO_STAT = "any", "none"
NOTHING = Text.same("")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def id_of(words: str) -> str:
    """`Hero Name`, `hero-name` and `hero_name` are one id."""
    return "_".join(re.findall(r"[^\W_]+", fold(words)))[:ID_LENGTH].rstrip("_")


def _in_both(value: object) -> object:
    """One language serves for both."""
    if isinstance(value, dict) and len(value) == 1 and value.keys() <= set(LANGUAGES):
        [value] = value.values()
    return Text.same(str(value)) if type(value) in (str, int) else value


def _tidy(least: int, most: int) -> AfterValidator:
    def tidied(words: str) -> str:
        lines = [" ".join(line.split()) for line in _CONTROL.sub("", words).splitlines()]
        words = ("\n" if most == TEXT_LENGTH else " ").join(lines).strip()
        if not least <= len(words) <= most:
            raise PydanticCustomError("length", "1 to {limit} characters", {"limit": most})
        return words

    return AfterValidator(lambda text: Text(ru=tidied(text.ru), en=tidied(text.en)))


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _lowered(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _whole(value: object) -> object:
    """Pydantic would take `true` for 1, and refuse a true minus."""
    return str(value).replace("−", "-").strip() if isinstance(value, str | bool) else value


def undefined(key: str, entry: str = "") -> PydanticCustomError:
    return PydanticCustomError("undefined", "{entry} needs `{key}`", {"key": key, "entry": entry})


Id = Annotated[Label, AfterValidator(id_of), Field(min_length=1)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(_listed)]
Name = Annotated[Text, BeforeValidator(_in_both), _tidy(1, NAME_LENGTH)]
Line = Annotated[Text, BeforeValidator(_in_both), _tidy(1, LINE_LENGTH)]
Passage = Annotated[Text, BeforeValidator(_in_both), _tidy(0, TEXT_LENGTH)]
Bonus = Annotated[int, Field(ge=-GREATEST_BONUS, le=GREATEST_BONUS), BeforeValidator(_whole)]
Number = Annotated[int, Field(ge=-GREATEST_NUMBER, le=GREATEST_NUMBER), BeforeValidator(_whole)]
Edge = Literal[-1, 0, 1]
"""Disadvantage or advantage: one more die is thrown, and the best or the worst is dropped."""


class Band(Model):
    """The totals that come to one result."""

    id: Id
    name: Name
    low: Number | None
    high: Number | None
    tone: Tone

    @property
    def span(self) -> str:
        if self.low is None or self.high is None:
            return f"{self.high}-" if self.high is not None else f"{self.low or 0}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Toggle(Model):
    """A mark that any stat may bear, such as a debility."""

    name: Name
    amount: Bonus = 0
    edge: Edge = 0


class Box(Model):
    """A line of a list, with boxes to tick."""

    name: Line
    boxes: int = Field(default=1, ge=1, le=20)


NUMBERS = ("Number", "Clock", "Xp", "Resource", "Track", "Checkbox")
LISTS = ("ListMany", "ListOne")
NOTES = ("Text", "LongText", "Roll")


class Attribute(Model):
    """Whatever is on a sheet besides the stats. Its types are Foundry's."""

    type: Literal[
        "Number", "Clock", "Xp", "Resource", "Track", "Checkbox",
        "ListMany", "ListOne", "Text", "LongText", "Roll",
    ]  # fmt: skip
    label: Name
    description: Passage = NOTHING
    default: Number = 0
    """Of a `ListOne`, a place in its options."""
    words: Passage = NOTHING
    """What a note says at first."""
    min: Number | None = None
    max: Number | None = None
    options: dict[Id, Box] = Field(default_factory=dict, max_length=MOST_BOXES)
    condition: bool = False
    playbook: Ids = ()


class Effect(Model):
    do: Annotated[
        Literal["forward", "ongoing", "hold", "shift", "restore"], BeforeValidator(_lowered)
    ]
    amount: Bonus = 1
    track: Label = ""
    """A stat, a number, or the line of a list as `conditions.afraid`."""
    on: Annotated[Literal["self", "target"], BeforeValidator(_lowered)] = "self"


Effects = Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS)]


class Option(Model):
    label: Line
    effects: Effects = ()

    @model_validator(mode="before")
    @classmethod
    def _may_be_a_label(cls, value: object) -> object:
        return {"label": value} if _is_words(value) else value


class Result(Model):
    text: Passage = NOTHING
    effects: Effects = ()
    picks: int = Field(default=0, ge=0, le=MOST_OPTIONS)
    options: Ids = ()
    """To pick from; all the move's if none is named."""

    @model_validator(mode="before")
    @classmethod
    def _may_be_a_text(cls, value: object) -> object:
        return {"text": value} if _is_words(value) else value


def _is_words(value: object) -> bool:
    return isinstance(value, str) or (isinstance(value, dict) and bool(value.keys() & LANGUAGES))


class Entry(Model):
    name: Name
    text: Passage = NOTHING
    aliases: Annotated[tuple[Label, ...], BeforeValidator(_listed)] = Field((), max_length=20)
    withdrawn: bool = False
    """No longer offered. It is never deleted, because sheets and old cards may still name it."""
    added: bool = False
    """It came apart from the game's file, and so outlasts that file's replacement."""


class Move(Entry):
    text: Passage
    stat: Ids = ()
    """What it may add: stats, numbers, `any` or `none`. With nothing, it is not rolled."""
    bonus: Bonus = 0
    playbook: Ids = ()
    """With none, everybody has it."""
    target: Annotated[Literal["ally", "anyone"] | None, BeforeValidator(_lowered)] = None
    results: dict[Id, Result] = Field(default_factory=dict)
    """By a band's id, or by its tone."""
    options: dict[Id, Option] = Field(default_factory=dict, max_length=MOST_OPTIONS)
    spend: Ids = ()
    """The options that its hold buys."""

    @property
    def effects(self) -> list[Effect]:
        results = [effect for one in self.results.values() for effect in one.effects]
        return results + [effect for one in self.options.values() for effect in one.effects]

    def offered(self, result: Result) -> dict[str, Option]:
        return {key: self.options[key] for key in result.options or self.options if result.picks}

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for key in (*self.spend, *(key for one in self.results.values() for key in one.options)):
            if key not in self.options:
                raise undefined(key)
        for result in self.results.values():
            if result.picks > len(self.offered(result)) or (result.options and not result.picks):
                raise PydanticCustomError("picks", "from 1 to the number of options")
        if not self.stat and self.results.keys() - {"full"}:
            raise PydanticCustomError("results", "a move with no stat has only `full`")
        if not self.target and any(effect.on == "target" for effect in self.effects):
            raise PydanticCustomError("no_target", "an effect is on a target that it has not")
        if any(one.on == "target" for key in self.spend for one in self.options[key].effects):
            raise PydanticCustomError("held_target", "hold is spent with no target")
        return self


class Playbook(Entry):
    stats: dict[Id, Bonus] = Field(default_factory=dict)
    tracks: dict[Id, Number] = Field(default_factory=dict)
    """Where its numbers start. A resource starts full, with this as its maximum."""
    moves: Ids = ()
    """Those that it starts with. It may learn the rest of its own, and any other."""
