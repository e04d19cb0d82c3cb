"""A sheet's numbers, tracks and saved rolls."""

from itertools import islice

from bot.core.cards import kit
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs, shorten
from bot.core.cards.speech import Speech
from rules.tabletop.sheets import Sheet, Track, ValueChanged

_MOST_VITALS = 3


def listed(t: Speech, sheet: Sheet) -> Markup:
    numbers = (f"{escape(name)}\u00a0**{_figure(one)}**" for name, one in sheet.numbers.items())
    saved = (f"🎲 {bold(name)}: {escape(formula)}" for name, formula in sheet.rolls.items())
    tracks = (kit.track(escape(name), one.left, one.most) for name, one in sheet.tracks.items())
    return paragraphs(lines(*tracks, dotted(*numbers)), lines(*saved))


def vitals(sheet: Sheet) -> Markup:
    shown = (f"{escape(name)} {_figure(one)}" for name, one in sheet.tracks.items())
    return dotted(*(one.replace(" ", "\u00a0") for one in islice(shown, _MOST_VITALS)))


def change_line(t: Speech, change: ValueChanged) -> Markup:
    before, after = change.before, change.after
    was = _figure(before)
    if isinstance(before, Track) and isinstance(after, Track) and before.most == after.most:
        was = str(before.left)
    name = bold(shorten(change.character.name, 40))
    return Markup(f"{name}: {escape(change.name)} {was}\u00a0→\u00a0**{_figure(after)}**")


def _figure(value: Track | int | None) -> str:
    if isinstance(value, Track):
        return f"{value.left}/{value.most}"
    return "—" if value is None else str(value).replace("-", "−")
