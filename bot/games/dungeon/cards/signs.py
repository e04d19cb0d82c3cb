"""The signs on the map, in hundredths of a cell. Each has a shape of its own, not only a colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.core.cards.painting import Ink
from bot.games.dungeon.cards.words import Sign

DARK: Ink = (16, 14, 20)
PALE: Ink = (250, 244, 228)
GOLD: Ink = (255, 204, 84)
_RED: Ink = (214, 58, 52)


@dataclass(frozen=True)
class Stroke:
    kind: Literal["polygon", "ellipse", "line"]
    ink: Ink
    points: Sequence[int]
    """x, y, x, y…; for an ellipse, the corners of its box."""


def _shape(ink: Ink, *points: int) -> Stroke:
    return Stroke("polygon", ink, points)


def _box(ink: Ink, left: int, top: int, right: int, bottom: int) -> Stroke:
    return _shape(ink, left, top, right, top, right, bottom, left, bottom)


def _disc(ink: Ink, x: int, y: int, radius: int) -> Stroke:
    return Stroke("ellipse", ink, (x - radius, y - radius, x + radius, y + radius))


def _line(ink: Ink, *points: int) -> Stroke:
    return Stroke("line", ink, points)


def _badge(ink: Ink, *strokes: Stroke) -> list[Stroke]:
    return [_disc(DARK, 50, 50, 46), _disc(ink, 50, 50, 42), *strokes]


SIGNS: dict[Sign | Literal["party"], Sequence[Stroke]] = {
    "party": [
        _disc(DARK, 50, 50, 46),
        _disc(PALE, 50, 50, 42),
        _disc(DARK, 50, 34, 13),
        _shape(DARK, 27, 76, 31, 58, 42, 50, 58, 50, 69, 58, 73, 76),
    ],
    "monsters": _badge(
        _RED,
        _disc(PALE, 50, 44, 25),
        _box(PALE, 37, 60, 63, 78),
        _disc(DARK, 40, 46, 7),
        _disc(DARK, 60, 46, 7),
        _box(DARK, 44, 68, 46, 78),
        _box(DARK, 54, 68, 56, 78),
    ),
    "guardian": _badge(_RED, _shape(GOLD, 27, 70, 22, 32, 38, 48, 50, 22, 62, 48, 78, 32, 73, 70)),
    "loot": _badge(
        (40, 130, 200),
        _shape(PALE, 35, 29, 65, 29, 78, 45, 50, 79, 22, 45),
        _box((40, 130, 200), 22, 44, 78, 46),
    ),
    "inscription": _badge(
        (130, 100, 60),
        _box(PALE, 30, 24, 70, 76),
        *(_line(DARK, 38, y, 62, y) for y in (37, 50, 63)),
    ),
    "shop": _badge(
        (44, 146, 84),
        _shape(PALE, 50, 20, 80, 48, 71, 48, 71, 74, 29, 74, 29, 48, 20, 48),
        _box(DARK, 44, 54, 56, 74),
    ),
    "fixture": _badge(
        (140, 88, 204),
        _line(PALE, 36, 39, 39, 30, 50, 25, 61, 30, 64, 39, 59, 48, 50, 53, 50, 62),
        _disc(PALE, 50, 74, 6),
    ),
    "obstacle": _badge(
        (186, 108, 36), _disc(PALE, 50, 42, 19), _box(PALE, 31, 42, 69, 76), _disc(DARK, 60, 55, 4)
    ),
    "vault": _badge(
        (74, 78, 96),
        _line(PALE, 38, 48, 38, 33, 44, 25, 56, 25, 62, 33, 62, 48),
        _box(GOLD, 29, 46, 71, 75),
        _disc(DARK, 50, 60, 6),
    ),
    "stairs": _badge(
        (24, 138, 146), _shape(PALE, 26, 28, 42, 28, 42, 43, 58, 43, 58, 58, 74, 58, 74, 73, 26, 73)
    ),
    "key": _badge(
        (74, 78, 96),
        _disc(GOLD, 33, 50, 15),
        _disc(DARK, 33, 50, 6),
        _line(GOLD, 44, 50, 76, 50, 76, 65),
        _line(GOLD, 63, 50, 63, 62),
    ),
    "wall": [_line(PALE, 44, 8, 58, 30, 40, 48, 60, 68, 48, 92), _line(PALE, 40, 48, 20, 56)],
}
