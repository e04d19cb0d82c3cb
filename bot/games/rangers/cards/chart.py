"""The map of the galaxy. A phone shows it at a third of its size, so everything is large."""

import io
from collections.abc import Iterable
from math import cos, radians, sin

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink
from bot.core.cards.speech import Speech
from bot.games.rangers.cards import sprites
from bot.games.rangers.cards.sky import HEIGHT, WIDTH, sky
from bot.games.rangers.cards.sprites import GOLD, INKS, NIGHT, WHITE
from rules.rangers.content import SERIES, box
from rules.rangers.galaxy import COLUMNS, SECTOR_HEIGHT, SECTOR_WIDTH, Galaxy
from rules.rangers.state import State

Point = tuple[float, float]
Area = tuple[float, float, float, float]

_KEY_HEIGHT = 130
_NAME_SIZE = 43
_CLEARANCE = 22  # Between a star and the first dot of a lane.
_LANE: Ink = (185, 205, 255)
_FAINT: Ink = (160, 170, 215)
_STARLIGHT: tuple[Ink, ...] = ((255, 214, 140), (170, 205, 255), (255, 170, 130), (235, 230, 255))


class _Chart:
    """A picture that remembers what is on it, so that the next thing can avoid it."""

    def __init__(self, galaxy: Galaxy) -> None:
        self.picture = Image.new("RGB", (WIDTH, HEIGHT + _KEY_HEIGHT), NIGHT)
        self.picture.paste(sky(galaxy))
        self._taken: list[Area] = []

    def put(self, piece: Image.Image, at: Point, solid: float = 0.9) -> None:
        """`solid` is how much of the piece's width must not be covered later."""
        corner = (round(at[0] - piece.width / 2), round(at[1] - piece.height / 2))
        self.picture.paste(piece, corner, piece)
        self._taken.append(_area(piece, at, solid))

    def fit(self, piece: Image.Image, spots: Iterable[Point]) -> None:
        self.put(piece, self._clearest(piece, spots))

    def moor(self, piece: Image.Image, anchor: Point, ink: Ink, *radii: int) -> None:
        """Near a star or a dot, with a line to show which."""
        spot = self._clearest(piece, _around(anchor, radii))
        start = [at + (to - at) * 0.3 for at, to in zip(anchor, spot, strict=True)]
        ImageDraw.Draw(self.picture).line([*start, *spot], ink, 5)
        self.put(piece, spot)

    def _clearest(self, piece: Image.Image, spots: Iterable[Point]) -> Point:
        """The first of the spots where it covers least."""
        x_room, y_room = piece.width / 2 + 4, piece.height / 2 + 4
        covered = {}
        for x, y in spots:
            spot = min(max(x, x_room), WIDTH - x_room), min(max(y, y_room), HEIGHT - y_room)
            covered[spot] = self._covered(_area(piece, spot, 1))
            if not covered[spot]:
                break
        return min(covered, key=covered.__getitem__)

    def _covered(self, area: Area) -> float:
        left, top, right, bottom = area
        return sum(
            (min(right, x2) - max(left, x1)) * (min(bottom, y2) - max(top, y1))
            for x1, y1, x2, y2 in self._taken
            if x1 < right and left < x2 and y1 < bottom and top < y2
        )


def paint(t: Speech, state: State) -> bytes:
    """As a JPEG: the clouds would make a PNG slow to write and to load."""
    chart = _Chart(state.galaxy)
    _lanes(chart, state.galaxy)
    _systems(chart, state)
    _ships(chart, state, docked=False)
    _sector_names(chart, t, state.galaxy)
    _names(chart, t, state)
    _ships(chart, state, docked=True)
    _flags(chart, state)
    _key(chart, t)
    chart.picture.save(file := io.BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def _lanes(chart: _Chart, galaxy: Galaxy) -> None:
    draw = ImageDraw.Draw(chart.picture)
    for lane in galaxy.lanes:
        ends = [_centre(galaxy, lane.a), _centre(galaxy, lane.b)]
        if galaxy.is_gate(lane):
            draw.line(ends, (120, 92, 48), 13)
            draw.line(ends, NIGHT, 5)
        else:
            draw.line(ends, (92, 108, 165), 3)
    for lane in galaxy.lanes:
        dot = sprites.dot(GOLD if galaxy.is_gate(lane) else _LANE)
        for number in range(1, lane.dots + 1):
            # Where two lanes cross, a dot slides along its own to stay countable.
            slides = (number + slide for slide in (0, 0.2, -0.2, 0.4, -0.4))
            chart.fit(dot, (_along(galaxy, lane.a, lane.b, place) for place in slides))


def _systems(chart: _Chart, state: State) -> None:
    for at, system in enumerate(state.galaxy.systems):
        centre = (system.x, system.y)
        if held := state.occupied.get(at):
            boss = held.garrison == box().boss(held.series).id
            chart.put(sprites.glow(INKS[held.series], 190), centre, solid=0)
            chart.put(sprites.dominator(held.series, 92 if boss else 76, boss=boss), centre, 0.8)
        else:
            chart.put(sprites.star(_STARLIGHT[system.x % len(_STARLIGHT)]), centre, solid=0.5)
    chart.put(sprites.base(72), _centre(state.galaxy, state.galaxy.base))


def _names(chart: _Chart, t: Speech, state: State) -> None:
    for system in state.galaxy.systems:
        name = sprites.lettering(box().stars[system.star].name[t.language], _NAME_SIZE, WHITE)
        aside = name.width / 2
        offsets = [(dx, dy) for dx in (0, aside - 30, 30 - aside) for dy in (62, -60)]
        offsets += [(dx, dy) for dy in (0, 34, -34) for dx in (aside + 38, -aside - 38)]
        chart.fit(name, ((system.x + dx, system.y + dy) for dx, dy in offsets))


def _ships(chart: _Chart, state: State, *, docked: bool) -> None:
    for seat, ranger in enumerate(state.rangers):
        if (ranger.docked is not None) != docked:
            continue
        place, moving = ranger.place, seat == state.seat and not state.ending
        ship = sprites.ship(ranger.colour, seat + 1, moving=moving)
        if place.towards is None:
            chart.moor(ship, _centre(state.galaxy, place.system), INKS[ranger.colour], 68, 86, 104)
        else:
            spot = _along(state.galaxy, place.system, place.towards, place.dots)
            chart.moor(ship, spot, INKS[ranger.colour], 26)


def _flags(chart: _Chart, state: State) -> None:
    for seat, ranger in enumerate(state.rangers):
        for system in sorted({contract.destination for contract in ranger.contracts}):
            flag = sprites.flag(ranger.colour, seat + 1)
            chart.moor(flag, _centre(state.galaxy, system), INKS[ranger.colour], 64, 80, 98)


def _sector_names(chart: _Chart, t: Speech, galaxy: Galaxy) -> None:
    for sector, key in enumerate(galaxy.sectors):
        name = sprites.lettering(box().sectors[key].name[t.language].upper(), 28, _FAINT, 500)
        row, column = divmod(sector, COLUMNS)
        margin = name.width / 2 + 24
        corners = [
            (column * SECTOR_WIDTH + x, row * SECTOR_HEIGHT + y)
            for x in (margin, SECTOR_WIDTH - margin, SECTOR_WIDTH / 2)
            for y in (30, SECTOR_HEIGHT - 26)
        ]
        chart.fit(name, corners)


def _key(chart: _Chart, t: Speech) -> None:
    ImageDraw.Draw(chart.picture).line((0, HEIGHT, WIDTH, HEIGHT), (50, 58, 100), 2)
    entries = [(sprites.dominator(s, 50, boss=False), f"rangers-series.{s}") for s in SERIES]
    entries += [
        (sprites.base(44), "rangers-map.base"),
        (sprites.dot(GOLD), "rangers-map.gate"),
        (sprites.flag("yellow", 1).resize((44, 44)), "rangers-map.target"),
    ]
    for at, (piece, key) in enumerate(entries):
        row, column = divmod(at, len(SERIES))
        x, y = 50 + column * 320, HEIGHT + 38 + row * 56
        words = sprites.lettering(t.plain(key), 32, _LANE, 500)
        chart.put(piece, (x, y))
        chart.put(words, (x + 34 + words.width / 2, y + 3))


def _centre(galaxy: Galaxy, system: int) -> Point:
    return galaxy.systems[system].x, galaxy.systems[system].y


def _along(galaxy: Galaxy, start: int, end: int, dots: float) -> Point:
    """Where one of a lane's dots lies, counting from `start`."""
    a, b = (complex(*_centre(galaxy, system)) for system in (start, end))
    clear = (b - a) / abs(b - a) * _CLEARANCE
    spot = a + clear + (b - a - 2 * clear) * dots / (galaxy.neighbours[start][end] + 1)
    return spot.real, spot.imag


def _around(centre: Point, radii: Iterable[int]) -> list[Point]:
    angles = [radians(degrees) for degrees in range(-60, 300, 30)]
    return [(centre[0] + r * cos(a), centre[1] + r * sin(a)) for r in radii for a in angles]


def _area(piece: Image.Image, at: Point, solid: float) -> Area:
    across, down = piece.width * solid / 2, piece.height * solid / 2
    return at[0] - across, at[1] - down, at[0] + across, at[1] + down
