"""What can be told from a move's words, as they are pasted from a book."""

import re
from collections.abc import Collection

from rules.core.text import fold
from rules.pbta import bands
from rules.pbta.content import ANY_STAT, NO_STAT
from rules.pbta.rulebook import Rulebook

_ADDS = r"(?:(?<!\d)\+|\d[dк]\d+ ?\+|\broll(?: with)?(?: your)?\b|\bброс(?:ь|ьте|ок)\b)[ *_]*"
_DICE = re.compile(r"roll|брос|\d[dк]\d")
_ROLLS = re.compile(r"\b(?:roll|брось|бросьте)[ *_]*\+")
_RANGE = r"[-−–]?\d{1,6}(?: ?\+|[ ]?[-−–—][ ]?\d{1,6}|[-−–—])"
_ON = r"(?:On an?|On|На|При)[ *]+"
_HEADS = (
    re.compile(r"^[ \t]*(?P<span>[\d+\-−–— ]*\d[+\-−–— ]*):", re.MULTILINE),
    re.compile(
        rf"^(?:[ \t*•✴]|- )*(?i:{_ON})?(?P<span>{_RANGE})\**(?:[:,]|[ ][-–—]|(?=\s))\**",
        re.MULTILINE,
    ),
    re.compile(rf"(?<=[.!?] ){_ON}(?P<span>{_RANGE})\**[:,]?"),
    re.compile(rf"(?<=\s)(?P<span>{_RANGE}):"),
)
"""The ways to head a result, the surest first."""


def roll_in(book: Rulebook, text: str) -> list[str]:
    """The stats that it says to add. If it is rolled and names none, the player chooses."""
    words, spans = fold(text), {bands.span(band.span) for band in book.bands}
    has_results = any(bands.span(one) in spans for one in re.findall(rf"{_RANGE}(?!\w)", words))
    if not (has_results or _DICE.search(words)):
        return []
    keys = {fold(one): key for key, name in book.stats.items() for one in (key, *name.both)}
    names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    stats = [keys[one] for one in re.findall(rf"{_ADDS}({names})\b", words) if one]
    return [*dict.fromkeys(stats)] or [ANY_STAT, NO_STAT] * bool(
        has_results or _ROLLS.search(words)
    )


def results_in(text: str, spans: Collection[str]) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first result; and each one's range, if it is of `spans`, and words."""
    known = {bands.span(span): span for span in spans}
    heads: dict[re.Match[str], str] = {}
    for pattern in _HEADS:
        surer = dict(heads)
        for found in pattern.finditer(text):
            span = known.get(bands.span(found["span"]), "")
            is_new = span and span not in surer.values()
            is_apart = all(found.end() <= o.start() or o.end() <= found.start() for o in surer)
            if pattern is _HEADS[0] or (is_new and is_apart):
                heads[found] = span
    ordered = sorted(heads, key=re.Match.start)
    first, *ends = [*(one.start() for one in ordered), len(text)]
    results = zip(ordered, ends, strict=True)
    return text[:first], [(heads[one], text[one.end() : end]) for one, end in results]
