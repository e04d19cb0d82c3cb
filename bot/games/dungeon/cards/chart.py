"""The map of a zone. A phone shows it at a third of its size, so there is no small print."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink, font
from bot.games.dungeon.cards.signs import DARK, GOLD, PALE, SIGNS, Stroke
from bot.games.dungeon.cards.words import sign
from rules.dungeon import lore, sight
from rules.dungeon.content import tome
from rules.dungeon.encounters import Wall
from rules.dungeon.maze import CELLS, COLUMNS, ROWS, Cell, position
from rules.dungeon.state import Delve

# It is painted at twice its size and reduced, because Pillow does not smooth edges.
_FINE = 2
_CELL, _MARGIN, _EDGE = 104 * _FINE, 56 * _FINE, 10 * _FINE
_STRIP_ROWS = 3
_FOG: Ink = (28, 26, 35)
_DAY_FLOOR: Ink = (214, 196, 158)
_NIGHT_FLOOR: Ink = (150, 162, 196)
# By the article's table of materials: the colour, and the blocks across and down a cell.
_MASONRY: Sequence[tuple[Ink, int, int]] = (
    ((84, 62, 44), 3, 3),
    ((122, 76, 50), 1, 2),
    ((104, 76, 42), 1, 4),
    ((116, 56, 46), 2, 4),
    ((80, 80, 88), 2, 2),
    ((92, 98, 94), 1, 1),
    ((62, 80, 102), 2, 1),
)


def paint(state: Delve) -> bytes:
    return _png(_whole(state))


def paint_strip(state: Delve) -> bytes:
    """The party's row and those next to it, under the columns' letters."""
    whole, row = _whole(state), position(state.at)[1]
    top = _MARGIN + min(max(row - 1, 0), len(ROWS) - _STRIP_ROWS) * _CELL
    strip = whole.crop((0, 0, whole.width, _MARGIN + _STRIP_ROWS * _CELL))
    strip.paste(whole.crop((0, top, whole.width, top + _STRIP_ROWS * _CELL)), (0, _MARGIN))
    return _png(strip)


def _png(picture: Image.Image) -> bytes:
    picture.reduce(_FINE).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _whole(state: Delve) -> Image.Image:
    size = (_MARGIN + len(COLUMNS) * _CELL + _EDGE, _MARGIN + len(ROWS) * _CELL + _EDGE)
    picture = Image.new("RGB", size, DARK)
    draw, view = ImageDraw.Draw(picture), sight.look(state)
    walls = sight.seen_walls(state, view)
    for cell in CELLS:
        if cell in walls:
            _wall(draw, cell, *_MASONRY[tome().themes[state.zone.theme].wall])
        elif cell in view.seen:
            floor = _NIGHT_FLOOR if state.night else _DAY_FLOOR
            draw.rectangle(_square(cell), floor, _shade(floor, 0.92), _FINE)
        else:
            draw.rectangle(_square(cell), _FOG, DARK, _FINE)
    _rulers(draw, state.at)
    for fact in lore.still_true(state):
        if fact.cell and fact.cell not in view.seen and fact.topic != "solid_wall":
            _put(draw, fact.cell, SIGNS[sign(state.zone.spots[fact.cell])], 0.7)
    for place in view.places:
        fresh = place.new or place.cell == state.facing or isinstance(place.encounter, Wall)
        _put(draw, place.cell, SIGNS[sign(place.encounter)], 1 if fresh else 0.7)
    if state.facing and state.encounter:
        draw.rounded_rectangle(_square(state.facing), 12 * _FINE, None, GOLD, 6 * _FINE)
    _put(draw, state.at, SIGNS["party"], 1)
    return picture


def _square(cell: Cell) -> tuple[int, int, int, int]:
    x, y = (_MARGIN + place * _CELL for place in position(cell))
    return x, y, x + _CELL - 1, y + _CELL - 1


def _shade(ink: Ink, light: float) -> Ink:
    red, green, blue = (round(channel * light) for channel in ink)
    return red, green, blue


def _wall(draw: ImageDraw.ImageDraw, cell: Cell, ink: Ink, across: int, down: int) -> None:
    left, top, right, bottom = _square(cell)
    mortar, width, height = _shade(ink, 0.68), _CELL / across, _CELL / down
    draw.rectangle((left, top, right, bottom), ink)
    for course in range(down):
        y = top + course * height
        draw.rectangle((left, y, right, y + 3 * _FINE), mortar)
        for block in range(across):
            x = left + (block + course % 2 / 2) * width
            draw.rectangle((x, y, x + 3 * _FINE, y + height - 1), mortar)


def _rulers(draw: ImageDraw.ImageDraw, party: Cell) -> None:
    for names, across in ((COLUMNS, True), (ROWS, False)):
        for place, name in enumerate(names):
            at = (_MARGIN + (place + 0.5) * _CELL, _MARGIN / 2)
            ink = GOLD if name in party else _shade(PALE, 0.75)
            draw.text(at if across else at[::-1], name, ink, font(40 * _FINE, 700), "mm")


def _put(draw: ImageDraw.ImageDraw, cell: Cell, strokes: Sequence[Stroke], scale: float) -> None:
    corner, unit = _square(cell)[:2], _CELL * scale / 100
    for stroke in strokes:
        points = [
            corner[at % 2] + _CELL / 2 + (number - 50) * unit
            for at, number in enumerate(stroke.points)
        ]
        if stroke.kind == "line":
            draw.line(points, stroke.ink, round(7 * unit), "curve")
        elif stroke.kind == "ellipse":
            draw.ellipse(points, stroke.ink)
        else:
            draw.polygon(points, stroke.ink)
