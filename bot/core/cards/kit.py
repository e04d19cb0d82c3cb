"""The one design that every game's cards share. Nothing in it rests on colour alone."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.cards.card import Colour
from bot.core.cards.markup import Markup

DIE = re.compile(r"<:d6_([1-6]):\d+>")
_MOST_PIPS = 10
_MOST_DRAWN = 20  # An emoji costs a message about 28 of its characters.

_FACES: dict[int, str] = {}


class Look(NamedTuple):
    mark: str
    colour: Colour


GOOD = Look("✅", Colour.GOOD)
MIXED = Look("⚠️", Colour.MIXED)
BAD = Look("❌", Colour.BAD)


def pips(left: int, most: int) -> Markup:
    """`●●○`, or nothing where they would be too many to count at a glance."""
    left = min(max(left, 0), most)
    return Markup("●" * left + "○" * (most - left) if most <= _MOST_PIPS else "")


def track(name: str, left: int, most: int) -> Markup:
    """`Body 2/3 ●●○`. The name is Markdown already."""
    return Markup("\u00a0".join(filter(None, (name, f"{left}/{most}", pips(left, most)))))


def d6(shown: Sequence[int], marks: Mapping[int, str] | None = None) -> Markup:
    """Six-sided dice as their faces, or as numerals. `marks` follow the faces that matter."""
    drawn = _FACES if len(shown) <= _MOST_DRAWN else {}
    after = marks or {}
    return Markup(" ".join(drawn.get(face, f"`{face}`") + after.get(face, "") for face in shown))


def learn_faces(emoji: Mapping[int, str]) -> None:
    _FACES.clear()
    _FACES.update(emoji)
