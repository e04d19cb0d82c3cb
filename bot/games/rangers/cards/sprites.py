"""The pieces on the map. Each has a shape or a number of its own, so colour is never all."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFilter

from bot.core.cards.painting import Ink, font
from rules.rangers.content import Series

NIGHT: Ink = (8, 10, 26)
WHITE: Ink = (245, 247, 255)
GOLD: Ink = (255, 205, 100)
INKS: dict[str, Ink] = {
    "red": (255, 105, 97),
    "yellow": (255, 221, 70),
    "blue": (100, 175, 255),
    "green": (95, 225, 130),
    "violet": (205, 145, 255),
}

# Pillow does not smooth edges, so a piece is drawn large and then reduced.
_FINE = 3
_HULLS: dict[Series, Sequence[tuple[int, int]]] = {
    "red": ((50, 2), (96, 80), (4, 80)),
    "blue": ((50, 6), (94, 50), (50, 94), (6, 50)),
    "green": ((17, 17), (83, 17), (83, 83), (17, 83)),
}


class _Sheet:
    """A square picture, addressed in hundredths of its side."""

    def __init__(self, size: int) -> None:
        self._image = Image.new("RGBA", (size * _FINE, size * _FINE))
        self._draw = ImageDraw.Draw(self._image)
        self._unit = size * _FINE / 100

    def shape(self, points: Sequence[tuple[int, int]], fill: Ink, edge: Ink, width: int) -> None:
        scaled = [(x * self._unit, y * self._unit) for x, y in points]
        self._draw.polygon(scaled, fill)
        self._draw.line([*scaled, *scaled[:2]], edge, round(width * self._unit), joint="curve")

    def circle(self, radius: float, ink: Ink, width: int = 0) -> None:
        centre = (50 * self._unit, 50 * self._unit)
        fill = None if width else ink
        self._draw.circle(centre, radius * self._unit, fill, ink, round(width * self._unit))

    def digit(self, number: int, x: int, y: int, size: int) -> None:
        at = (x * self._unit, y * self._unit)
        self._draw.text(at, str(number), NIGHT, font(round(size * self._unit), 800), "mm")

    def finished(self) -> Image.Image:
        return self._image.reduce(_FINE)


@lru_cache(maxsize=256)
def lettering(text: str, size: int, ink: Ink, weight: int = 600) -> Image.Image:
    """With a dark halo, to stay legible over a lane."""
    face, halo = font(size, weight), 4
    picture = Image.new("RGBA", (round(face.getlength(text)) + 2 * halo, size + 3 * halo))
    ImageDraw.Draw(picture).text(
        (halo, size * 0.88), text, ink, face, "ls", stroke_width=halo - 1, stroke_fill=NIGHT
    )
    return picture


@cache
def glow(ink: Ink, size: int) -> Image.Image:
    fading = Image.radial_gradient("L").point(lambda far: 235 * max(1 - far / 180, 0) ** 2.2)
    picture = Image.new("RGBA", (size, size), ink)
    picture.putalpha(fading.resize((size, size)))
    return picture


@cache
def star(ink: Ink) -> Image.Image:
    sheet = _Sheet(110)
    rays = ((50, 14), (54, 46), (86, 50), (54, 54), (50, 86), (46, 54), (14, 50), (46, 46))
    sheet.shape(rays, ink, ink, 0)
    sheet.circle(16, ink)
    sheet.circle(11, WHITE)
    return Image.alpha_composite(glow(ink, 110), sheet.finished().filter(ImageFilter.SMOOTH))


@cache
def dot(ink: Ink) -> Image.Image:
    sheet = _Sheet(22)
    sheet.circle(48, NIGHT)
    sheet.circle(34, ink)
    return sheet.finished()


@cache
def base(size: int) -> Image.Image:
    sheet = _Sheet(size)
    sheet.circle(48, WHITE, 4)
    sheet.circle(39, WHITE, 3)
    return sheet.finished()


@cache
def dominator(series: Series, size: int, *, boss: bool) -> Image.Image:
    ink = INKS[series]
    sheet = _Sheet(size)
    sheet.shape(_HULLS[series], (ink[0] // 4, ink[1] // 4, ink[2] // 4), ink, 7)
    if boss:
        crown = ((32, 66), (29, 39), (41, 50), (50, 33), (59, 50), (71, 39), (68, 66))
        sheet.shape(crown, WHITE, NIGHT, 2)
    else:
        sheet.circle(11, ink)
    return sheet.finished()


@cache
def ship(colour: str, number: int, *, moving: bool) -> Image.Image:
    sheet = _Sheet(88 if moving else 76)
    if moving:
        sheet.circle(49, NIGHT)
        sheet.circle(49, WHITE, 5)
    hull = ((50, 3), (68, 24), (74, 54), (92, 86), (66, 80), (50, 90), (34, 80), (8, 86), (26, 54))
    sheet.shape((*hull, (32, 24)), INKS[colour], NIGHT, 4)
    sheet.digit(number, 50, 51, 56)
    return sheet.finished()


@cache
def flag(colour: str, number: int) -> Image.Image:
    sheet = _Sheet(62)
    sheet.shape(((14, 4), (96, 4), (80, 36), (96, 68), (14, 68)), INKS[colour], NIGHT, 4)
    sheet.shape(((6, 2), (16, 2), (16, 98), (6, 98)), WHITE, NIGHT, 2)
    sheet.digit(number, 48, 35, 62)
    return sheet.finished()
