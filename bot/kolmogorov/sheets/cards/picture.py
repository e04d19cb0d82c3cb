"""A sheet as a picture. It is about square at most, since Discord shrinks a tall one.

What does not fit is cut short here, and is whole in the card's words.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from bot.campaign.items.cards import name_of
from bot.core.cards.markup import signed
from bot.core.cards.painting import Ink, fitted, font, largest, paintable, png
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.sheets.cards import ornaments
from bot.kolmogorov.sheets.cards.ornaments import CRIMSON, GLOW, GOLD, NAVY
from bot.kolmogorov.sheets.views import SheetView
from rules.kolmogorov.sheets import Mech, Sheet
from rules.kolmogorov.terms import ARMOUR, CHARGES, Stat, Track, Value

SIDE = 720
_MARGIN, _BANNER, _PORTRAIT, _LINE, _PIP = 26, 168, 140, 34, 20
_RIGHT = SIDE - _MARGIN
_BESIDE = _MARGIN + _PORTRAIT + 22
_SMALL = 25
_SERIF = "Noto Serif"
_IVORY: Ink = (246, 240, 226)
_FAINT: Ink = (176, 184, 204)
_ALARM: Ink = (255, 138, 112)


@dataclass
class _Easel:
    t: Speech
    image: Image.Image

    def put(self, ornament: Image.Image, x: float, y: float) -> None:
        self.image.paste(ornament, (round(x), round(y)), ornament)

    def write(
        self, x: float, y: float, words: str, ink: Ink = _IVORY, right: float = _RIGHT
    ) -> float:
        """`y` is the middle of the line. Returns where it ends."""
        face = font(_SMALL, 500)
        words = fitted(words, face, right - x)
        ImageDraw.Draw(self.image).text((x, y), words, ink, face, anchor="lm")
        return x + face.getlength(words)

    def title(self, y: float, words: str, sizes: tuple[int, ...]) -> None:
        """In the largest size that holds it."""
        room = _RIGHT - _BESIDE
        face = largest(words, room, [*(font(one, 700, _SERIF) for one in sizes), font(_SMALL, 500)])
        words = fitted(words, face, room)
        ImageDraw.Draw(self.image).text((_BESIDE, y), words, _IVORY, face, anchor="lm")

    def listing(
        self, x: float, y: float, names: Sequence[str], most: int, ink: Ink = _IVORY
    ) -> float:
        """On so many lines at most. Returns where the next line would be."""
        face, rows = font(_SMALL, 500), list[str]()
        for name in names:
            joined = f"{rows[-1]} · {name}" if rows else ""
            if joined and (len(rows) == most or face.getlength(joined) <= _RIGHT - x):
                rows[-1] = joined
            else:
                rows.append(name)
        for place, row in enumerate(rows):
            self.write(x, y + place * _LINE, row, ink)
        return y + len(rows) * _LINE

    def values(self, x: float, y: float, sheet: Sheet, values: Sequence[Value]) -> float:
        """Two to a line. Returns where the next line would be."""
        width = (_RIGHT - x) / 2
        for place, value in enumerate(values):
            row, column = divmod(place, 2)
            self._value(x + column * width, y + row * _LINE, width - 12, sheet, value)
        return y + (len(values) + 1) // 2 * _LINE

    def name(self, value: Value) -> str:
        return self.t.book.values[value].name[self.t.language]

    def _value(self, x: float, y: float, width: float, sheet: Sheet, value: Value) -> None:
        most = sheet.rating(value, self.t.book)
        left = sheet.left(value, self.t.book) if isinstance(value, Track) else most
        ink = _ALARM if most and not left else _FAINT
        start = self.write(x, y, self.name(value), ink, x + width - 2 * _PIP - 14) + 12
        if not (isinstance(value, Track) and 0 < most * (_PIP + 2) <= x + width - start):
            self.write(start, y, f"{left}/{most}" if isinstance(value, Track) else str(most))
            return
        for pip in range(most):
            shape = ornaments.disc(_PIP, GOLD) if pip < left else ornaments.disc(_PIP, _FAINT, 2)
            self.put(shape, start + pip * (_PIP + 2), y - _PIP / 2 + 1)


def paint(t: Speech, view: SheetView, calling: str) -> bytes:
    easel = _Easel(t, Image.new("RGB", (SIDE, SIDE + 2 * _LINE), NAVY))
    _banner(easel, view, calling)
    _stats(easel, view)
    bottom = _hussar(easel, view)
    if view.mech:
        bottom = _mech(easel, view.mech, bottom - 12)
    image = easel.image.crop((0, 0, SIDE, bottom))
    ImageDraw.Draw(image).rectangle((0, 0, SIDE - 1, image.height - 1), outline=GOLD, width=4)
    return png(image)


def _banner(easel: _Easel, view: SheetView, calling: str) -> None:
    t, character = easel.t, view.character
    ImageDraw.Draw(easel.image).rectangle((0, 0, SIDE, _BANNER), CRIMSON)
    if view.portrait:
        face = ImageOps.fit(Image.open(BytesIO(view.portrait)).convert("RGBA"), (_PORTRAIT,) * 2)
        face = Image.alpha_composite(Image.new("RGBA", face.size, NAVY), face)
        easel.image.paste(face, (_MARGIN, 14), ornaments.disc(_PORTRAIT, NAVY))
    else:
        easel.put(ornaments.shako(), _MARGIN, 14)
    easel.put(ornaments.disc(_PORTRAIT + 6, GOLD, 4), _MARGIN - 3, 11)
    easel.title(46, paintable(character.name) or t.plain("unpainted-name"), (44, 32))
    easel.write(_BESIDE, 94, f"{calling} · {t.plain('sheet.level', level=character.level)}", GOLD)
    where = "retired" if view.retired else "aboard" if view.aboard else "on-foot"
    easel.write(_BESIDE, 128, t.plain(f"state.{where}", mech=paintable(view.aboard) or "…"))
    easel.put(ornaments.braid(SIDE - 16), 8, _BANNER - 12)


def _stats(easel: _Easel, view: SheetView) -> None:
    pen, width = ImageDraw.Draw(easel.image), (SIDE - 20) / len(Stat)
    figure, label = font(44, 700, _SERIF), font(21, 500)
    for place, stat in enumerate(Stat):
        x, score = 10 + width * (place + 0.5), view.character.rating(stat, easel.t.book)
        pen.text((x, 212), signed(score), GOLD if score > 0 else _IVORY, figure, anchor="mm")
        pen.text((x, 252), fitted(easel.name(stat), label, width + 8), _FAINT, label, anchor="mm")


def _hussar(easel: _Easel, view: SheetView) -> float:
    t, character = easel.t, view.character
    y = easel.values(_MARGIN, 296, character, (Track.BREATH, Track.BODY, ARMOUR, Track.LUCK))
    troubles = [
        *[t.plain("state.dying")] * (not character.left(Track.BODY, t.book)),
        *[t.plain("standing.shaken")] * bool(character.shaken_by),
        *(t.book.afflictions[key].name[t.language] for key in character.afflictions),
    ]
    y = easel.listing(_MARGIN, y, [one.upper() for one in troubles], 1, _ALARM)
    traits = [t.book.traits[key].name[t.language] for key in character.traits]
    y = easel.listing(_MARGIN, y + 4, traits, 1 if troubles else 2, GOLD)
    things = [
        *((t.book.gear(key).name[t.language], count) for key, count in character.carried.items()),
        *((name_of(t, one), one.count) for one in view.belongings[:12]),
    ]
    return easel.listing(_MARGIN, y, _counted(things), int(480 - y) // _LINE + 1)


def _mech(easel: _Easel, mech: Mech, top: float) -> float:
    t = easel.t
    easel.put(ornaments.braid(SIDE - 16), 8, top)
    easel.put(ornaments.mech(mech.frame), _MARGIN, top + 36)
    frame = t.book.frames[mech.frame].name
    name = paintable(mech.name)
    named = t.plain("mech.named" if name else "mech.nameless", frame=frame, name=name)
    easel.title(top + 48, named, (32,))
    y = easel.values(_BESIDE, top + 88, mech, (Track.HULL, ARMOUR, Track.FUEL, Track.AMMO))
    troubles = [
        *[t.plain("mech.wrecked")] * (not mech.left(Track.HULL, t.book)),
        *(t.book.afflictions[key].name[t.language] for key in mech.afflictions),
    ]
    y = easel.listing(_BESIDE, y + 2, [one.upper() for one in troubles], 1, _ALARM)
    systems = []
    for key, count in Counter(mech.systems).items():
        system = t.book.systems[key]
        name, charge = system.name[t.language], system.raises
        if isinstance(charge, Track) and charge in CHARGES:
            name, count = f"{name} {mech.left(charge, t.book)}/{mech.rating(charge, t.book)}", 1
        systems.append((not system.attack, name, count))
    weapons_first = [(name, count) for _, name, count in sorted(systems)]
    y = easel.listing(_BESIDE, y, _counted(weapons_first), 2 if troubles else 3, GLOW)
    return max(y, top + 230)


def _counted(things: Sequence[tuple[str, int]]) -> list[str]:
    return [name if count == 1 else f"{name} ×{count}" for name, count in things]
