"""The regiment's finery on a painted sheet: braid, a shako, mechs and pips. The designs are ours.

Pillow draws jagged edges, so each is drawn large, reduced, and kept.
"""

from collections.abc import Callable
from functools import cache

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink

NAVY: Ink = (20, 25, 44)
CRIMSON: Ink = (112, 22, 38)
GOLD: Ink = (226, 184, 96)
STEEL: Ink = (132, 150, 184)
GLOW: Ink = (110, 232, 240)
_SHADE: Ink = (78, 92, 124)

_FINE = 3
Points = tuple[float, ...]


class _Pen:
    """It takes the finished picture's coordinates."""

    def __init__(self, image: Image.Image) -> None:
        self._pen = ImageDraw.Draw(image)

    def shape(self, points: Points, ink: Ink) -> None:
        self._pen.polygon(_fine(points), ink)

    def box(self, corners: Points, ink: Ink, radius: int = 3) -> None:
        self._pen.rounded_rectangle(_fine(corners), radius * _FINE, ink)

    def cord(self, points: Points, ink: Ink, width: int = 3) -> None:
        self._pen.line(_fine(points), ink, width * _FINE, "curve")

    def ring(self, x: float, y: float, radius: float, ink: Ink, width: int = 0) -> None:
        """With no width, a disc."""
        corners = _fine((x - radius, y - radius, x + radius, y + radius))
        self._pen.ellipse(corners, None if width else ink, ink, width * _FINE)


def _fine(points: Points) -> list[float]:
    return [one * _FINE for one in points]


def _drawn(width: int, height: int, draw: Callable[[_Pen], None]) -> Image.Image:
    image = Image.new("RGBA", (width * _FINE, height * _FINE))
    draw(_Pen(image))
    return image.reduce(_FINE)


@cache
def braid(width: int) -> Image.Image:
    """A dolman's cord: a trefoil at each end, and a button in the middle."""

    def draw(pen: _Pen) -> None:
        for y in (12, 18):
            pen.cord((30, y, width - 30, y), GOLD, 2)
        for end, outward in ((26, -1), (width - 26, 1)):
            for x, y in ((end + outward * 12, 15), (end, 8), (end, 22)):
                pen.ring(x, y, 7, GOLD, 2)
        pen.ring(width / 2, 15, 10, GOLD)
        pen.ring(width / 2, 15, 5, CRIMSON)

    return _drawn(width, 30, draw)


@cache
def disc(side: int, ink: Ink, width: int = 0) -> Image.Image:
    return _drawn(side, side, lambda pen: pen.ring(side / 2, side / 2, side / 2 - 1, ink, width))


@cache
def shako() -> Image.Image:
    """For a hussar with no portrait. It is 140 pixels square."""

    def draw(pen: _Pen) -> None:
        pen.ring(70, 70, 69, NAVY)
        pen.shape((30, 124, 48, 108, 92, 108, 110, 124, 90, 136, 70, 139, 50, 136), CRIMSON)
        for y in (118, 126):
            pen.cord((52, y, 88, y), GOLD, 2)
        pen.ring(70, 88, 22, STEEL)
        pen.box((52, 82, 88, 90), GLOW)
        pen.cord((52, 96, 58, 101, 70, 97, 82, 101, 88, 96), NAVY, 4)
        pen.shape((70, 6, 77, 18, 74, 38, 66, 38, 63, 18), (240, 240, 236))
        pen.shape((40, 36, 100, 36, 93, 76, 47, 76), _SHADE)
        pen.box((38, 33, 102, 39), GOLD, 2)
        pen.box((42, 73, 98, 79), (8, 10, 20))
        pen.cord((43, 44, 52, 60, 70, 66, 88, 60, 97, 44), GOLD, 2)
        pen.ring(70, 50, 6, GOLD)

    return _drawn(140, 140, draw)


@cache
def mech(frame: str) -> Image.Image:
    """It is 140 by 180 pixels. A house rule's class walks on two legs."""

    def draw(pen: _Pen) -> None:
        _CHASSIS.get(frame, _two_legs)(pen)
        pen.shape((96, 44, 128, 52, 134, 112, 108, 96), CRIMSON)  # A pelisse on one shoulder.
        pen.cord((128, 52, 134, 112), GOLD, 2)
        pen.cord((32, 58, 18, 86, 20, 104), _SHADE, 13)
        pen.cord((20, 112, 8, 60, 9, 18), (226, 232, 240), 4)
        pen.cord((9, 100, 30, 97), GOLD, 4)
        pen.shape((36, 44, 104, 44, 96, 86, 82, 104, 58, 104, 44, 86), STEEL)
        for left in (22, 94):
            pen.box((left, 42, left + 24, 56), GOLD, 6)
        for y, half in ((60, 19), (70, 16), (80, 13)):
            pen.cord((70 - half, y, 70 + half, y), GOLD, 3)
            pen.ring(70, y, 3, CRIMSON)
        pen.shape((53, 14, 87, 14, 84, 44, 56, 44), _SHADE)
        pen.box((59, 31, 81, 37), GLOW, 2)
        pen.box((51, 12, 89, 17), GOLD, 1)
        pen.shape((70, 0, 74, 6, 72, 12, 68, 12, 66, 6), (240, 240, 236))

    return _drawn(140, 180, draw)


def _leg(pen: _Pen, side: int, reach: int, ink: Ink) -> None:
    hip, knee, foot = (70 + side * one for one in (10, reach + 8, reach))
    pen.cord((hip, 102, knee, 134, foot, 170), ink, 14)
    pen.ring(knee, 134, 6, GOLD)
    pen.box((foot - 14, 168, foot + 14, 178), ink)


def _two_legs(pen: _Pen) -> None:
    for side in (-1, 1):
        _leg(pen, side, 24, STEEL)


def _four_legs(pen: _Pen) -> None:
    for side in (-1, 1):
        _leg(pen, side, 50, _SHADE)
        _leg(pen, side, 18, STEEL)


def _tracks(pen: _Pen) -> None:
    pen.shape((52, 100, 88, 100, 116, 140, 24, 140), STEEL)
    pen.box((6, 138, 134, 178), _SHADE, 20)
    for x in range(26, 120, 22):
        pen.ring(x, 158, 9, GOLD, 3)


def _wheels(pen: _Pen) -> None:
    pen.shape((52, 100, 88, 100, 126, 150, 14, 150), STEEL)
    for x in (26, 70, 114):
        pen.ring(x, 158, 20, _SHADE)
        pen.ring(x, 158, 7, GOLD)


_CHASSIS = {"spear": _tracks, "poleaxe": _wheels, "warhammer": _four_legs}
