"""The map of the galaxy. A phone shows it at a third of its size, so everything is large."""

import io
from math import dist

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink
from bot.core.cards.speech import Speech
from bot.games.common.cards.screen import STRIP
from bot.games.rangers.cards import sprites
from bot.games.rangers.cards.layout import Area, Layout, Point
from bot.games.rangers.cards.sky import HEIGHT, WIDTH, sky
from bot.games.rangers.cards.sprites import GOLD, INKS, NIGHT, WHITE
from rules.rangers.content import SERIES, box
from rules.rangers.galaxy import COLUMNS, SECTOR_HEIGHT, SECTOR_WIDTH, Galaxy
from rules.rangers.state import State

__all__ = ["Area", "Point", "lay_out", "paint", "paint_strip"]

_KEY_HEIGHT = 130
_NAME_SIZE = 43
_CLEARANCE = 22  # Between a star and the first dot of a lane.
_LANE: Ink = (185, 205, 255)
_FAINT: Ink = (160, 170, 215)
_STARLIGHT: tuple[Ink, ...] = ((255, 214, 140), (170, 205, 255), (255, 170, 130), (235, 230, 255))


def paint(t: Speech, state: State) -> bytes:
    return _jpeg(lay_out(t, state).picture)


def paint_strip(t: Speech, state: State, seat: int) -> bytes:
    """The whole width of the map, at the height of one ranger."""
    place, galaxy, tall = state.rangers[seat].place, state.galaxy, round(WIDTH * STRIP)
    _, y = _centre(galaxy, place.system)
    if place.towards is not None:
        _, y = _along(galaxy, place.system, place.towards, place.dots)
    top = min(max(round(y) - tall // 2, 0), HEIGHT - tall)
    return _jpeg(lay_out(t, state).picture.crop((0, top, WIDTH, top + tall)))


def _jpeg(picture: Image.Image) -> bytes:
    """The clouds would make a PNG slow to write and to load."""
    picture.save(file := io.BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def lay_out(t: Speech, state: State) -> Layout:
    """What has least choice of a place goes first."""
    galaxy = state.galaxy
    picture = Image.new("RGB", (WIDTH, HEIGHT + _KEY_HEIGHT), NIGHT)
    picture.paste(sky(galaxy))
    chart = Layout(picture, ((_centre(galaxy, n.a), _centre(galaxy, n.b)) for n in galaxy.lanes))
    _lanes(chart, galaxy)
    _systems(chart, state)
    _ships(chart, state, docked=False)
    _ships(chart, state, docked=True)
    _names(chart, t, state)
    _flags(chart, state)
    _sector_names(chart, t, galaxy)
    _key(chart, t)
    return chart


def _lanes(chart: Layout, galaxy: Galaxy) -> None:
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
            chart.fit("dot", dot, (_along(galaxy, lane.a, lane.b, place) for place in slides))


def _systems(chart: Layout, state: State) -> None:
    for at, system in enumerate(state.galaxy.systems):
        centre = (system.x, system.y)
        if held := state.occupied.get(at):
            boss = held.garrison == box().boss(held.series).id
            ship = sprites.dominator(held.series, 92 if boss else 76, boss=boss)
            chart.paste(sprites.glow(INKS[held.series], 190), centre)
            chart.put("star", ship, centre, solid=0.8)
        else:
            star = sprites.star(_STARLIGHT[system.x % len(_STARLIGHT)])
            chart.put("star", star, centre, solid=0.5)
    chart.put("star", sprites.base(72), _centre(state.galaxy, state.galaxy.base))


def _names(chart: Layout, t: Speech, state: State) -> None:
    for system in state.galaxy.systems:
        name = sprites.lettering(box().stars[system.star].name[t.language], _NAME_SIZE, WHITE)
        aside = name.width / 2
        shifts = (0, aside / 2, -aside / 2, aside - 10, 10 - aside)
        offsets = [(dx, dy) for dx in shifts for dy in (60, -58)]
        offsets += [(dx, dy) for dy in (0, 30, -30, 56, -56) for dx in (aside + 48, -aside - 48)]
        offsets += [(dx, dy) for dx in shifts for dy in (82, -80)]
        chart.fit("name", name, ((system.x + dx, system.y + dy) for dx, dy in offsets))


def _ships(chart: Layout, state: State, *, docked: bool) -> None:
    for seat, ranger in enumerate(state.rangers):
        if (ranger.docked is not None) != docked:
            continue
        place, moving = ranger.place, seat == state.seat and not state.ending
        ship = sprites.ship(ranger.colour, seat + 1, moving=moving)
        if place.towards is None:
            star = _centre(state.galaxy, place.system)
            chart.moor("docked", ship, star, INKS[ranger.colour], 70, 84, 100, 120, 140)
        else:
            dot = _along(state.galaxy, place.system, place.towards, place.dots)
            taken = any(one.kind == "flying" and dist(one.at, dot) < 40 for one in chart.pieces)
            chart.moor("flying", ship, dot, INKS[ranger.colour], 48 if taken else 0)


def _flags(chart: Layout, state: State) -> None:
    for seat, ranger in enumerate(state.rangers):
        for system in sorted({contract.destination for contract in ranger.contracts}):
            flag = sprites.flag(ranger.colour, seat + 1)
            star = _centre(state.galaxy, system)
            chart.moor("flag", flag, star, INKS[ranger.colour], 64, 80, 98, 118)


def _sector_names(chart: Layout, t: Speech, galaxy: Galaxy) -> None:
    for sector, key in enumerate(galaxy.sectors):
        name = sprites.lettering(box().sectors[key].name[t.language].upper(), 28, _FAINT, 500)
        row, column = divmod(sector, COLUMNS)
        margin = name.width / 2 + 24
        across = (margin, SECTOR_WIDTH - margin, *range(round(margin), SECTOR_WIDTH, 40))
        spots = [
            (column * SECTOR_WIDTH + min(x, SECTOR_WIDTH - margin), row * SECTOR_HEIGHT + y)
            for inset in range(20, SECTOR_HEIGHT // 2, 18)
            for y in (inset, SECTOR_HEIGHT - inset)
            for x in across
        ]
        # The atlas has it, if the map has no room.
        chart.fit("name", name, spots, optional=True)


def _key(chart: Layout, t: Speech) -> None:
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
        chart.paste(piece, (x, y))
        chart.paste(words, (x + 34 + words.width / 2, y + 3))


def _centre(galaxy: Galaxy, system: int) -> Point:
    return galaxy.systems[system].x, galaxy.systems[system].y


def _along(galaxy: Galaxy, start: int, end: int, dots: float) -> Point:
    """Where one of a lane's dots lies, counting from `start`."""
    a, b = (complex(*_centre(galaxy, system)) for system in (start, end))
    clear = (b - a) / abs(b - a) * _CLEARANCE
    spot = a + clear + (b - a - 2 * clear) * dots / (galaxy.neighbours[start][end] + 1)
    return spot.real, spot.imag
