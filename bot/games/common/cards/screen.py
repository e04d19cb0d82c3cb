"""Guessing whether a card fits a phone's screen. The figures are the gallery's, in pixels."""

import re
from collections.abc import Iterable

from bot.core.cards.card import Card, Menu, Row

SCREEN = 660
STRIP = 0.42
"""The height of a picture on a board, as a share of its width."""

_FRAME = 92  # The sender's name, and the embed's edges and author.
_TEXT, _ROW = 270, 302  # Widths.
_STYLES = {"### ": (1.2, 32), "-# ": (0.86, 16), "> ": (1.07, 19), "- ": (1.1, 20), "": (1, 19)}
"""By how a line begins: the width of its letters, and its height."""
_UNSEEN = re.compile(r"~~|[`\\\ufe0f]")
_MOMENT = re.compile(r"<t:\d+:\w>")
_EMOJI = re.compile(r"<:\w+:\d+>")


def height(card: Card) -> float:
    footer = sum(_line(f"-# {line}") for line in card.footer.splitlines())
    gist = "@somebody " * len(card.notify) + card.gist
    picture = _TEXT * STRIP + 16 if card.picture else 0
    parts = (*map(_line, card.body.splitlines()), footer and footer + 8, *map(_row, card.rows))
    return _FRAME + _line(gist) + picture + sum(parts)


def _line(line: str) -> int:
    if not line:
        return 14
    start = next(start for start in _STYLES if line.startswith(start))
    scale, tall = _STYLES[start]
    shown = _UNSEEN.sub("", _EMOJI.sub("🎲", _MOMENT.sub("0" * 16, line.removeprefix(start))))
    return tall * _wrapped(map(_width, shown.split(" ")), 3.7, _TEXT / scale)


def _row(row: Row) -> int:
    if isinstance(row, Menu):
        return 46 if row.choices else 0
    widths = (24 + 1.08 * _width(one.label) + (26 if one.emoji else 0) for one in row)
    return 40 * _wrapped(widths, 8, _ROW)


def _width(text: str) -> float:
    return sum(map(_letter, text))


def _letter(letter: str) -> float:
    if letter in " \u00a0·.,:;!()/il*":  # Bold's asterisks stand for its wider letters.
        return 2 if letter == "*" else 3.9
    return 7.7 if letter.isascii() else 8.1 if letter < "\u2300" else 18


def _wrapped(widths: Iterable[float], gap: float, room: float) -> int:
    """How many lines some words or buttons take."""
    count, used = 0, room
    for width in widths:
        count, used = (
            (count + 1, width) if used + gap + width > room else (count, used + gap + width)
        )
    return count
