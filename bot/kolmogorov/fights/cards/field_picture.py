"""The field as a picture: a lane for each foe with the party placed along it, then the party.

A phone shows it at under half size, so nothing is set smaller than 23 pixels. Shapes and words
carry everything that colours do.
"""

import re
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw

from bot.core.cards.painting import Ink, font
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.foes import figures, is_taken_alive
from rules.kolmogorov.field import Field, Fighter, Gauge, Sighting
from rules.kolmogorov.terms import Band, Size

WIDTH, MARGIN, TOKEN, LINE = 600, 14, 40, 36
_LANE = (WIDTH - 2 * MARGIN) // len(Band)
_ABREAST = 3
_SMALL, _LARGE = 25, 29

_NIGHT: Ink = (24, 27, 33)
_PANEL: Ink = (38, 43, 52)
_TEXT: Ink = (236, 238, 242)
_FAINT: Ink = (165, 173, 186)
_FOE: Ink = (240, 110, 96)
_ALLY: Ink = (120, 190, 255)
_WARNING: Ink = (250, 200, 90)
_LANES: tuple[Ink, ...] = ((92, 48, 48), (72, 54, 52), (52, 54, 62), (42, 47, 57))
_FRIENDS: tuple[Ink, ...] = (
    (120, 190, 255), (140, 222, 160), (250, 210, 110), (214, 170, 255), (130, 226, 222)
)  # fmt: skip


@dataclass
class _Canvas:
    t: Speech
    pen: ImageDraw.ImageDraw
    y: int = MARGIN

    def write(
        self, x: float, words: str, ink: Ink, size: int = _SMALL, room: float = WIDTH
    ) -> float:
        """On the present line, cut to fit. Returns where it ends."""
        face, room = font(size, 700 if size == _LARGE else 500), min(room, WIDTH - MARGIN - x)
        while len(words) > 1 and face.getlength(words) > room:
            words = words[:-2].rstrip() + "…"
        self.pen.text((x, self.y + LINE / 2), words, ink, face, anchor="lm")
        return x + face.getlength(words)

    def flow(self, left: int, phrases: list[tuple[str, Ink]]) -> None:
        """Phrases side by side, on as many lines as they need."""
        x: float = left
        for words, ink in phrases:
            if x > left and x + font(_SMALL, 500).getlength(words) > WIDTH - MARGIN:
                x, self.y = left, self.y + LINE
            x = self.write(x, words, ink) + 22
        self.y += LINE if phrases else 0

    def token(self, x: float, y: float, fighter: Fighter, mark: tuple[str, Ink]) -> None:
        """Square for a mech, round for somebody on foot."""
        radius = 8 if fighter.subject.kind == "mech" else TOKEN // 2
        self.pen.rounded_rectangle((x, y, x + TOKEN, y + TOKEN), radius, mark[1])
        centre = (x + TOKEN / 2, y + TOKEN / 2)
        self.pen.text(
            centre,
            mark[0],
            _NIGHT,
            font(_SMALL + 2 if len(mark[0]) == 1 else _SMALL - 2, 800),
            anchor="mm",
        )

    def phrases(
        self, gauges: tuple[Gauge, ...], afflictions: tuple[str, ...]
    ) -> list[tuple[str, Ink]]:
        book, language = self.t.book, self.t.language
        return [
            *(
                (
                    f"{book.values[one.track].name[language]} {one.left}/{one.maximum}",
                    _TEXT if one.left else _FOE,
                )
                for one in gauges
            ),
            *((book.afflictions[key].name[language].upper(), _WARNING) for key in afflictions),
        ]


def paint(t: Speech, field: Field) -> bytes:
    # Drawn twice: the first time only to learn its height.
    height = _draw(t, field, Image.new("RGB", (WIDTH, 1)))
    image, data = Image.new("RGB", (WIDTH, height), _NIGHT), BytesIO()
    _draw(t, field, image)
    image.save(data, "PNG", compress_level=3)
    return data.getvalue()


def _draw(t: Speech, field: Field, image: Image.Image) -> int:
    canvas, marks = _Canvas(t, ImageDraw.Draw(image)), _marks(field.fighters)
    foes = sorted(field.foes, key=lambda foe: foe.down)
    for foe in (one for one in foes if not one.ally):
        _foe(canvas, foe)
        if not foe.down:
            _lanes(
                canvas, [(one, mark) for one, mark in zip(field.fighters, marks, strict=True)], foe
            )
        canvas.y += 14
    canvas.pen.rectangle((0, canvas.y, WIDTH, canvas.y + image.height), _PANEL)
    canvas.y += 14
    for fighter, mark in zip(field.fighters, marks, strict=True):
        _fighter(canvas, fighter, mark)
    for ally in (one for one in foes if one.ally):
        _foe(canvas, ally)
        canvas.y += 10
    return canvas.y + 6


def _foe(canvas: _Canvas, foe: Sighting) -> None:
    t, left = canvas.t, MARGIN + TOKEN + 12
    _silhouette(canvas, foe)
    end = canvas.write(left, foe.subject.name, _ink(foe), _LARGE)
    if foe.down and is_taken_alive(t, foe):
        canvas.write(end + 16, t.plain("foe.alive"), _WARNING)
    elif foe.down:
        middle = canvas.y + LINE // 2 + 2
        canvas.pen.line((left, middle, end, middle), _FAINT, 3)
    canvas.y += LINE
    if not foe.down:
        health = [] if foe.gauges else [(t.plain("foe.hidden"), _TEXT)]
        facts = [(fact, _FAINT) for fact in figures(t, foe)]
        side = [(t.plain("foe.ally"), _ALLY)] if foe.ally else []
        canvas.flow(left, [*side, *health, *canvas.phrases(foe.gauges, foe.afflictions), *facts])


def _ink(foe: Sighting) -> Ink:
    return _FAINT if foe.down else _ALLY if foe.ally else _FOE


def _silhouette(canvas: _Canvas, foe: Sighting) -> None:
    """A triangle as large as the foe, or three small ones for a crowd."""
    x, y, ink = MARGIN + TOKEN // 2, canvas.y + LINE // 2 + 4, _ink(foe)
    radius = {Size.HUMAN: 12, Size.HUGE: 19, Size.VERY_HUGE: 27}.get(foe.size)
    for circle in (
        [(x, y, radius)] if radius else [(x - 13, y + 9, 12), (x + 13, y + 9, 12), (x, y - 11, 12)]
    ):
        canvas.pen.regular_polygon(circle, 3, fill=ink)


def _lanes(canvas: _Canvas, party: list[tuple[Fighter, tuple[str, Ink]]], foe: Sighting) -> None:
    lanes = [[one for one in party if one[0].distances[foe.subject.id] is band] for band in Band]
    rows, top = max(-(-len(lane) // _ABREAST) for lane in lanes), canvas.y + 4
    bottom = top + LINE + rows * (TOKEN + 6) + 4
    for band, lane in zip(Band, lanes, strict=True):
        x = MARGIN + band.rank * _LANE
        canvas.pen.rounded_rectangle((x, top, x + _LANE - 4, bottom), 10, _LANES[band.rank])
        label, centre = canvas.t.plain(f"lane.{band}"), (x + _LANE / 2 - 2, top + LINE / 2)
        canvas.pen.text(
            centre, label, _TEXT if lane else _FAINT, font(_SMALL - 2, 500), anchor="mm"
        )
        for place, (fighter, mark) in enumerate(lane):
            row, column = divmod(place, _ABREAST)
            width = min(_ABREAST, len(lane) - row * _ABREAST) * (TOKEN + 6) - 2
            left = x + (_LANE - width) / 2 + column * (TOKEN + 6)
            canvas.token(left, top + LINE + row * (TOKEN + 6), fighter, mark)
    canvas.y = bottom


def _fighter(canvas: _Canvas, fighter: Fighter, mark: tuple[str, Ink]) -> None:
    t, left = canvas.t, MARGIN + TOKEN + 12
    canvas.token(MARGIN, canvas.y + 2, fighter, mark)
    end = canvas.write(left, ", ".join(one.name for one in fighter.crew), mark[1], _LARGE, 380)
    mounted = fighter.subject.kind == "mech"
    canvas.write(end + 16, fighter.subject.name if mounted else t.plain("field.on-foot"), _FAINT)
    canvas.y += LINE
    shaken = [(t.plain("standing.shaken").upper(), _WARNING)] if fighter.shaken else []
    armour = (t.plain("damage-armour", armour=fighter.armour), _FAINT)
    canvas.flow(left, [*canvas.phrases(fighter.gauges, fighter.afflictions), *shaken, armour])
    canvas.y += 10


def _marks(fighters: tuple[Fighter, ...]) -> list[tuple[str, Ink]]:
    """From each name's last word, since a first one is often a rank. Numbers are a last resort."""
    names = [(re.findall(r"[^\W\d_]+", one.crew[0].name) or [""])[-1] for one in fighters]
    spellings = ([name[:length].capitalize() for name in names] for length in (1, 2))
    numbers = [str(place) for place, _ in enumerate(fighters, 1)]
    marks = next((one for one in spellings if all(one) and len(set(one)) == len(one)), numbers)
    return [(mark, _FRIENDS[place % len(_FRIENDS)]) for place, mark in enumerate(marks)]
