"""What lies behind the map: a nebula for each sector, far stars, and the sectors' borders."""

from math import sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.core.cards.painting import Ink
from bot.games.rangers.cards.sprites import NIGHT
from rules.rangers.galaxy import COLUMNS, ROWS, SECTOR_HEIGHT, SECTOR_WIDTH, Galaxy

WIDTH, HEIGHT = COLUMNS * SECTOR_WIDTH, ROWS * SECTOR_HEIGHT

_NEBULAE: tuple[Ink, ...] = (
    (40, 66, 170),
    (112, 44, 150),
    (16, 110, 128),
    (140, 44, 96),
    (66, 52, 165),
    (132, 78, 52),
)
_COARSE = 5  # Clouds have no edges, so they are painted small and stretched.
_BORDER: Ink = (62, 70, 118)


def sky(galaxy: Galaxy) -> Image.Image:
    """The same for one galaxy every time."""
    rng = Random(" ".join(system.star for system in galaxy.systems))
    # Smoothing is the slow part of a stretch, and at half the size is already fine enough.
    half = _nebulae(galaxy, rng).resize((WIDTH // 2, HEIGHT // 2), Image.Resampling.BILINEAR)
    picture = half.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST)
    draw = ImageDraw.Draw(picture)
    for _ in range(420):
        x, y, light = rng.randrange(WIDTH), rng.randrange(HEIGHT), rng.randrange(90, 190)
        draw.rectangle((x, y, x + 1, y + 1), (light, light, light + 40))
    for x in range(SECTOR_WIDTH, WIDTH, SECTOR_WIDTH):
        draw.line([(x + aside, along) for along, aside in _wavy(HEIGHT, rng)], _BORDER, 3)
    for y in range(SECTOR_HEIGHT, HEIGHT, SECTOR_HEIGHT):
        draw.line([(along, y + aside) for along, aside in _wavy(WIDTH, rng)], _BORDER, 3)
    return picture


def _wavy(length: int, rng: Random) -> list[tuple[int, float]]:
    phase = rng.uniform(0, 6)
    return [(along, 8 * sin(along / 85 + phase)) for along in range(0, length + 20, 20)]


def _nebulae(galaxy: Galaxy, rng: Random) -> Image.Image:
    size = (WIDTH // _COARSE, HEIGHT // _COARSE)
    clouds = Image.new("RGB", size)
    draw = ImageDraw.Draw(clouds)
    for sector, ink in enumerate(rng.sample(_NEBULAE, len(galaxy.sectors))):
        stars = [(s.x / _COARSE, s.y / _COARSE) for s in galaxy.systems if s.sector == sector]
        draw.polygon(stars, ink)
        for centre in stars:
            draw.circle(centre, rng.uniform(15, 21), ink)
    wisps = Image.new("L", size, 128)
    for cells, weight in ((7, 1.0), (17, 0.45), (43, 0.25), (90, 0.12)):
        noise = Image.frombytes("L", (cells, cells), rng.randbytes(cells * cells))
        wisps = Image.blend(wisps, noise.resize(size, Image.Resampling.BICUBIC), weight)
    clouds = clouds.filter(ImageFilter.GaussianBlur(9))
    lit = ImageChops.multiply(clouds, wisps.point(lambda v: v * 1.35).convert("RGB"))
    return ImageChops.add(lit, Image.new("RGB", size, NIGHT))
