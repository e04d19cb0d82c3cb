"""The sheet, and changing its numbers."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from rules.core.model import Label, Model, Undoes, Words
from rules.core.notation import MAX_NUMBER
from rules.core.notation.vocabulary import MINUSES
from rules.core.reference import Reference
from rules.core.refusal import Refusal

Amount = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]

_AMOUNT = re.compile(rf"(?P<set>=)?(?:\+|(?P<minus>[{MINUSES}]))?(?P<digits>[0-9]{{1,9}})")


class Track(Model):
    """Something that runs down and is restored, such as hit points."""

    left: Amount
    most: Amount

    @model_validator(mode="after")
    def _within_bounds(self) -> Self:
        if not 0 <= self.left <= self.most:
            raise ValueError("more is left than it holds, or less than nothing")
        return self


class Sheet(Model):
    """A game's subclass has its own `kind`, and whatever else its rules need."""

    kind: Label = ""
    name: Label = ""
    portrait: Words = ""
    description: Words = ""
    link: Words = ""
    """To a sheet that is kept elsewhere."""
    numbers: Annotated[dict[Label, Amount], Undoes.BY_KEY] = Field(default_factory=dict)
    tracks: Annotated[dict[Label, Track], Undoes.BY_KEY] = Field(default_factory=dict)
    rolls: Annotated[dict[Label, Label], Undoes.BY_KEY] = Field(default_factory=dict)
    """Each as it would be typed."""

    @property
    def values(self) -> dict[str, int]:
        """What a roll can name. A track stands for what is left of it."""
        return self.numbers | {name: track.left for name, track in self.tracks.items()}


S = TypeVar("S", bound=Sheet)


class ValueChanged(Model):
    """A number or a track. None is for one that the sheet did not have, or has no longer."""

    change: Literal["value_changed"] = "value_changed"
    character: Reference
    name: Label
    before: Track | int | None
    after: Track | int | None


def adjusted(sheet: S, name: str, amount: str, *, maximum: bool = False) -> S:
    """A track stops at its ends."""
    if name in sheet.numbers:
        if maximum:
            raise Refusal("sheet-no-maximum", name=name)
        return sheet.but(numbers=sheet.numbers | {name: moved(sheet.numbers[name], amount)})
    left, most = sheet.tracks[name].left, sheet.tracks[name].most
    if maximum:
        most = max(0, moved(most, amount))
    else:
        left = max(0, moved(left, amount))
    return sheet.but(tracks=sheet.tracks | {name: Track(left=min(left, most), most=most)})


def moved(now: int, amount: str) -> int:
    """`+1` and `-2` move a number; `3` and `=-1` set it."""
    typed = _AMOUNT.fullmatch("".join(amount.split()))
    if typed is None:
        raise Refusal("sheet-amount", typed=amount)
    number = int(typed["digits"]) * (-1 if typed["minus"] else 1)
    return bounded(number if typed["set"] or typed[0].isdecimal() else now + number)


def bounded(number: int) -> int:
    if abs(number) > MAX_NUMBER:
        raise Refusal("sheet-number-too-large", limit=MAX_NUMBER)
    return number


def differences(character: Reference, before: Sheet, after: Sheet) -> Iterator[ValueChanged]:
    old, new = (dict[str, Track | int](**one.numbers, **one.tracks) for one in (before, after))
    for name in old | new:
        if old.get(name) != new.get(name):
            yield ValueChanged(
                character=character, name=name, before=old.get(name), after=new.get(name)
            )
