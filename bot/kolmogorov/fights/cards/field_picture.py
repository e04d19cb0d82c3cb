"""The field as a picture: the party's distances from each foe. The card's words have the rest.

A phone shows it at under half size, so no word is set smaller than 23 pixels, and it is never
taller than it is wide, since Discord would shrink it further. Shapes and words carry everything
that colours do.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink, fitted, font, largest, paintable, png
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.foes import is_taken_alive
from rules.kolmogorov.field import Field, Fighter, Sighting
from rules.kolmogorov.terms import Band, Size

WIDTH, MARGIN, TOKEN, LINE = 600, 14, 40, 36
_LANE = (WIDTH - 2 * MARGIN) // len(Band)
_ABREAST = 3
_SMALL = 25

_NIGHT: Ink = (20, 25, 44)
_TEXT: Ink = (236, 238, 242)
_FAINT: Ink = (165, 173, 186)
_FOE: Ink = (240, 110, 96)
_WARNING: Ink = (250, 200, 90)
_LANES: tuple[Ink, ...] = ((104, 40, 50), (76, 44, 60), (50, 48, 70), (36, 42, 64))
_FRIENDS: tuple[Ink, ...] = (
    (120, 190, 255), (140, 222, 160), (250, 210, 110), (214, 170, 255), (130, 226, 222)
)  # fmt: skip


@dataclass(frozen=True)
class _Token:
    fighter: Fighter
    name: str
    letters: str
    ink: Ink


@dataclass
class _Canvas:
    t: Speech
    pen: ImageDraw.ImageDraw
    y: int = MARGIN

    def write(self, x: float, words: str, ink: Ink, room: float = WIDTH, weight: int = 500) -> None:
        """On the present line, cut to fit."""
        face = font(_SMALL, weight)
        words = fitted(words, face, min(room, WIDTH - MARGIN - x))
        self.pen.text((x, self.y + LINE / 2), words, ink, face, anchor="lm")

    def token(self, x: float, y: float, token: _Token) -> None:
        """Square for a mech, round for somebody on foot."""
        radius = 8 if token.fighter.subject.kind == "mech" else TOKEN // 2
        self.pen.rounded_rectangle((x, y, x + TOKEN, y + TOKEN), radius, token.ink)
        face = largest(token.letters, TOKEN - 5, (font(size, 700) for size in (23, 20, 17)))
        self.pen.text((x + TOKEN / 2, y + TOKEN / 2), token.letters, _NIGHT, face, anchor="mm")


def throng(bands: Sequence[Band | None]) -> Band | None:
    """Where most of a party are, if they are too many to take in one by one."""
    crowded = (band for band, there in Counter(bands).items() if there > len(bands) / 2)
    return next((band for band in crowded if bands.count(band) > _ABREAST), None)


def paint(t: Speech, field: Field) -> bytes:
    image = Image.new("RGB", (WIDTH, WIDTH), _NIGHT)
    canvas, tokens = _Canvas(t, ImageDraw.Draw(image)), _tokens(t, field.fighters)
    prisoners = [one for one in field.foes if one.down and is_taken_alive(t, one)]
    # Foes who are as far from everybody share a row.
    rows: dict[tuple[Band, ...], list[Sighting]] = {}
    for foe in (one for one in field.foes if not (one.down or one.ally)):
        bands = tuple(one.distances[foe.subject.id] for one in field.fighters)
        rows.setdefault(bands, []).append(foe)
    _key(canvas, tokens)
    if rows:
        _heading(canvas)
    for place, (bands, foes) in enumerate(rows.items()):
        thronged, lanes = throng(bands), {band: list[_Token]() for band in Band}
        for token, band in zip(tokens, bands, strict=True):
            lanes[band] += [token] * (band is not thronged)
        lines = 1 + (place + 1 < len(rows)) + bool(prisoners)
        if canvas.y + _height(lanes) + LINE * lines + MARGIN > WIDTH:
            left_out = sum(map(len, [*rows.values()][place:]))
            canvas.write(MARGIN, t.plain("field.more", count=left_out), _FAINT)
            canvas.y += LINE
            break
        _foes(canvas, foes, roomy=len(rows) == 1)
        _lanes(canvas, lanes, thronged)
    if prisoners:
        _prisoners(canvas, prisoners)
    return png(image.crop((0, 0, WIDTH, min(canvas.y + MARGIN // 2, WIDTH))))


def _key(canvas: _Canvas, tokens: list[_Token]) -> None:
    """Whose each token is, two to a line."""
    half = (WIDTH - 2 * MARGIN) // 2
    for start in range(0, len(tokens), 2):
        for column, token in enumerate(tokens[start : start + 2]):
            x = MARGIN + column * half
            canvas.token(x, canvas.y - 2, token)
            canvas.write(x + TOKEN + 10, token.name, token.ink, half - TOKEN - 16)
        canvas.y += TOKEN + 4


def _heading(canvas: _Canvas) -> None:
    for band in Band:
        centre = (MARGIN + (band.rank + 0.5) * _LANE - 2, canvas.y + LINE / 2)
        label = canvas.t.plain(f"lane.{band}")
        canvas.pen.text(centre, label, _TEXT, font(21, 500), anchor="mm")
    canvas.y += LINE


def _foes(canvas: _Canvas, foes: list[Sighting], *, roomy: bool) -> None:
    """After a triangle as large as the first, or three small ones for a crowd."""
    x, y = MARGIN + 18, canvas.y + LINE // 2 + 3
    radius = {Size.HUMAN: 11, Size.HUGE: 15, Size.VERY_HUGE: 19}.get(foes[0].size)
    crowd = [(x - 9, y + 6, 9), (x + 9, y + 6, 9), (x, y - 8, 9)]
    for circle in [(x, y, radius)] if radius else crowd:
        canvas.pen.regular_polygon(circle, 3, fill=_FOE)
    x, face = MARGIN + TOKEN + 6, font(_SMALL, 700)
    fits = len(foes)
    while roomy and fits > 1 and face.getlength(_listed(foes[:fits])) > WIDTH - MARGIN - x:
        fits -= 1
    for line in filter(None, (foes[:fits], foes[fits:])):
        canvas.write(x, _listed(line), _FOE, weight=700)
        canvas.y += LINE


def _prisoners(canvas: _Canvas, prisoners: list[Sighting]) -> None:
    """On as many lines as the picture has left."""
    words = f"{canvas.t.plain('foe.alive').capitalize()}: {_listed(prisoners)}".split()
    face = font(_SMALL, 500)
    while words:
        fits, last = len(words), canvas.y + 2 * LINE + MARGIN > WIDTH
        while not last and fits > 1 and face.getlength(" ".join(words[:fits])) > WIDTH - 2 * MARGIN:
            fits -= 1
        canvas.write(MARGIN, " ".join(words[:fits]), _WARNING)
        canvas.y, words = canvas.y + LINE, words[fits:]


def _listed(foes: list[Sighting]) -> str:
    """`Sentry 1, 2, 4, Picket`."""
    names, last = [], ""
    for name in (one.subject.name for one in foes):
        kind, _, number = name.rpartition(" ")
        kind = kind if number.isdecimal() else ""
        names.append(number if kind and kind == last else name)
        last = kind
    return ", ".join(names)


def _height(lanes: dict[Band, list[_Token]]) -> int:
    return max(1, *(-(-len(lane) // _ABREAST) for lane in lanes.values())) * (TOKEN + 4) + 4


def _lanes(canvas: _Canvas, lanes: dict[Band, list[_Token]], thronged: Band | None) -> None:
    top, bottom = canvas.y, canvas.y + _height(lanes)
    for band, lane in lanes.items():
        x = MARGIN + band.rank * _LANE
        canvas.pen.rounded_rectangle((x, top, x + _LANE - 4, bottom), 10, _LANES[band.rank])
        if band is thronged:
            word = canvas.t.plain("field.rest" if any(lanes.values()) else "field.all")
            centre = (x + _LANE / 2 - 2, (top + bottom) / 2)
            canvas.pen.text(centre, word, _TEXT, font(_SMALL - 2, 700), anchor="mm")
        for place, token in enumerate(lane):
            row, column = divmod(place, _ABREAST)
            width = min(_ABREAST, len(lane) - row * _ABREAST) * (TOKEN + 4)
            left = x + (_LANE - width) / 2 + column * (TOKEN + 4)
            canvas.token(left, top + 4 + row * (TOKEN + 4), token)
    canvas.y = bottom + 4


def _tokens(t: Speech, fighters: tuple[Fighter, ...]) -> list[_Token]:
    crews = [
        [paintable(member.name) or t.plain("unpainted-name") for member in one.crew]
        for one in fighters
    ]
    marks = initials([crew[0] for crew in crews])
    return [
        _Token(fighter, ", ".join(crews[place]), marks[place], _FRIENDS[place % len(_FRIENDS)])
        for place, fighter in enumerate(fighters)
    ]


def initials(names: Sequence[str]) -> list[str]:
    """From each name's last word, since a first one is often a rank. No two are alike.

    Two letters, since a lone З or O reads as a figure.
    """
    marks: list[str] = []
    for name in names:
        words = re.findall(r"[^\W\d_]+", name) or [name]
        first, *others = words[-1]
        spellings = chain(
            (first.upper() + one.lower() for one in others or [""]),
            (f"{first.upper()}{number}" for number in count(2)),
        )
        marks.append(next(one for one in spellings if one not in marks))
    return marks
