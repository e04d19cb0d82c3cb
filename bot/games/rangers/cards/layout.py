"""Finding room on the map: a picture that remembers what is on it, so the next piece avoids it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Literal

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink
from bot.games.rangers.cards.sky import HEIGHT, WIDTH

Point = tuple[float, float]
Area = tuple[float, float, float, float]
Kind = Literal["dot", "star", "name", "docked", "flying", "flag"]

_WORD_SPACE = 14  # On each side of a name, so that two never read as one.
_OFF_LANE = 44  # From the middle of a docked ship to the nearest lane.
_COST: dict[Kind, int] = {"dot": 2, "star": 6, "name": 12, "docked": 6, "flying": 6, "flag": 3}
"""Of covering one pixel."""
_LAST_RESORT = 10**6


@dataclass(frozen=True)
class Piece:
    kind: Kind
    at: Point
    area: Area


class Layout:
    def __init__(self, picture: Image.Image, lanes: Iterable[tuple[Point, Point]]) -> None:
        self.picture = picture
        self.pieces: list[Piece] = []
        self._lanes = [(complex(*start), complex(*end)) for start, end in lanes]

    def paste(self, image: Image.Image, at: Point) -> None:
        """What anything may cover."""
        corner = (round(at[0] - image.width / 2), round(at[1] - image.height / 2))
        self.picture.paste(image, corner, image)

    def put(self, kind: Kind, image: Image.Image, at: Point, solid: float = 0.85) -> None:
        """`solid` is how much of the image's width must not be covered later."""
        self.paste(image, at)
        self.pieces.append(Piece(kind, at, _area(kind, image, at, solid)))

    def fit(
        self, kind: Kind, image: Image.Image, spots: Iterable[Point], *, optional: bool = False
    ) -> None:
        """At the first of the spots where it covers least. An optional piece covers nothing."""
        spot, cost = self._clearest(kind, image, spots)
        if not (optional and cost):
            self.put(kind, image, spot)

    def moor(self, kind: Kind, image: Image.Image, anchor: Point, ink: Ink, *radii: int) -> None:
        """Near a star or a dot, with a line to show which."""
        angles = [radians(degrees) for degrees in range(-90, 270, 15)]
        ring = [(anchor[0] + r * cos(a), anchor[1] + r * sin(a)) for r in radii for a in angles]
        spot, _ = self._clearest(kind, image, ring)
        start = [at + (to - at) * 0.2 for at, to in zip(anchor, spot, strict=True)]
        ImageDraw.Draw(self.picture).line([*start, *spot], ink, 7)
        self.put(kind, image, spot)

    def _clearest(
        self, kind: Kind, image: Image.Image, spots: Iterable[Point]
    ) -> tuple[Point, float]:
        x_room, y_room = image.width / 2 + 2, image.height / 2 + 2
        costs = {}
        for x, y in spots:
            spot = min(max(x, x_room), WIDTH - x_room), min(max(y, y_room), HEIGHT - y_room)
            costs[spot] = self._covered(kind, _area(kind, image, spot, 0.85))
            if kind == "docked" and self._on_lane(spot):  # It would seem to be in flight.
                costs[spot] += _LAST_RESORT
            if not costs[spot]:
                break
        return min(costs.items(), key=lambda entry: entry[1])

    def _covered(self, kind: Kind, area: Area) -> float:
        left, top, right, bottom = area
        cost = 0.0
        for piece in self.pieces:
            x1, y1, x2, y2 = piece.area
            if x1 < right and left < x2 and y1 < bottom and top < y2:
                width, height = min(right, x2) - max(left, x1), min(bottom, y2) - max(top, y1)
                cost += width * height * _COST[piece.kind]
                cost += _LAST_RESORT if kind == piece.kind == "name" else 0
        return cost

    def _on_lane(self, spot: Point) -> bool:
        point = complex(*spot)
        for start, end in self._lanes:
            along = min(max(((point - start) / (end - start)).real, 0), 1)
            if abs(start + (end - start) * along - point) < _OFF_LANE:
                return True
        return False


def _area(kind: Kind, image: Image.Image, at: Point, solid: float) -> Area:
    across = image.width / 2 + _WORD_SPACE if kind == "name" else image.width * solid / 2
    down = image.height * solid / 2
    return at[0] - across, at[1] - down, at[0] + across, at[1] + down
