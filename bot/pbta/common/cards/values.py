"""A sheet's values, and their changes."""

from collections.abc import Iterable
from itertools import groupby

from bot.core.cards import kit
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, shorten, signed
from bot.core.cards.speech import Speech as AnySpeech
from rules.core.text import Text
from rules.pbta.plays import Change
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import Shape, Shift, Value

Speech = AnySpeech[Rulebook]


def brief(t: Speech, text: Text, limit: int = 60) -> Markup:
    return escape(shorten(text[t.language], limit))


def figure(shape: Shape, number: int, boxes: int = 0) -> str:
    if shape == "bonus":
        return signed(number)
    return f"{number}/{boxes}" if boxes else str(number).replace("-", "−")


def value_text(t: Speech, value: Value) -> Markup:
    name = brief(t, value.name, 100)
    if value.shape == "tick":
        return Markup(f"☑️ {name}{f' {value.now}/{value.boxes}' * (value.boxes > 1)}")
    if value.shape in ("track", "xp") and value.boxes:
        return kit.track(name, value.now, value.boxes)
    return Markup(f"{name}\u00a0**{figure(value.shape, value.now)}**")


def change_lines(t: Speech, changes: Iterable[Change], own: int = 0) -> Markup:
    """Those of the character whose card it is need no name."""
    drawn = []
    for who, theirs in groupby(changes, lambda change: change.who):
        name = "" if who.id == own else f"{bold(shorten(who.name, 40))}: "
        drawn += [f"{name}{_shift(t, change.shift)}" for change in theirs]
    return lines(*drawn)


def _shift(t: Speech, shift: Shift) -> Markup:
    name = brief(t, shift.name, 100)
    if shift.key.startswith("move:") and shift.after:
        return t("pbta-value.learned", name=name)
    if shift.shape == "tick" and shift.boxes == 1:
        return t("pbta-value.marked" if shift.after else "pbta-value.cleared", name=name)
    was, now = figure(shift.shape, shift.before), figure(shift.shape, shift.after)
    if shift.shape in ("track", "xp", "tick"):
        now = figure(shift.shape, shift.after, shift.boxes)
    filled = shift.shape == "xp" and shift.before < shift.boxes <= shift.after
    return dotted(f"{name} {was}\u00a0→\u00a0**{now}**", t("pbta-value.advance") if filled else "")
