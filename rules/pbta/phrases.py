"""A move as a player writes it inside a post: `hold fast +1`, `2d6+nerve`, `lend a hand to Ada`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.pbta.content import GREATEST_BONUS, Edge
from rules.pbta.rolls import Situation
from rules.pbta.rulebook import PLAIN_ROLL, Rulebook, spellings

_EDGE = re.compile(
    r"[\s,]+(?:with\s+|с\s+)?(?:(?P<up>adv(?:antage)?|преимуществом?)|dis(?:adv(?:antage)?)?|помех(?:а|ой))$",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\s*([+\-−–])\s*(\d{1,9})$")
_LINK = re.compile(r"^(?:(?:to|for|on|with|для|на|с)\s+|[@:,>→]\s*)+", re.IGNORECASE)


class Phrase(NamedTuple):
    move: str
    situation: Situation
    target: str = ""


def read(book: Rulebook, typed: str) -> Phrase:
    """A move or a stat, then any of a target, `+stat`, `+1` and `adv`."""
    names = spellings(book.playable)
    if typed in names or any(fold(typed) in map(fold, spelt) for spelt in names.values()):
        return Phrase(book.find_move(typed), Situation())  # Its name may end as a modifier does.
    words, situation = _peeled(book, " ".join(typed.split()))
    if not words and situation.stat:
        return Phrase(PLAIN_ROLL, situation)
    whole = [key for key, spelt in names.items() if fold(words) in map(fold, spelt)]
    if not whole and not situation.stat and (stat := _stat(book, words)):
        return Phrase(PLAIN_ROLL, situation.but(stat=stat))
    if not search.meant(words, names):
        for key, rest in _beginnings(words, names):
            if not situation.stat and (stat := _stat(book, rest)):
                return Phrase(key, situation.but(stat=stat))
            return Phrase(key, situation, rest)
    return Phrase(book.find_move(words), situation)


def situation_of(book: Rulebook, typed: str) -> Situation:
    """Any of a stat, `+1` and `adv`, in that order."""
    words, situation = _peeled(book, " " + " ".join(typed.split()))
    if words.strip() and situation.stat:
        raise Refusal("pbta-no-stat", typed=typed, stats=list(book.stats.values()))
    return situation.but(stat=book.find_stat(words.strip())) if words.strip() else situation


def _peeled(book: Rulebook, words: str) -> tuple[str, Situation]:
    situation = Situation()
    while True:
        before, plus, after = words.rpartition("+")
        if found := _EDGE.search(words):
            edge: Edge = 1 if found["up"] else -1
            words, situation = words[: found.start()], situation.but(edge=edge)
        elif found := _NUMBER.search(words):
            field = "bonus" if found[1] == "+" else "penalty"
            if (amount := getattr(situation, field) + int(found[2])) > GREATEST_BONUS:
                raise Refusal("pbta-stats-bounds", most=GREATEST_BONUS)
            words, situation = words[: found.start()], situation.but(**{field: amount})
        elif plus and after.strip() and not situation.stat:
            words, situation = before.strip(), situation.but(stat=book.find_stat(after.strip()))
        else:
            is_dice = fold(words).replace("к", "d").replace("д", "d") == fold(book.formula)
            return "" if is_dice and situation.stat else words, situation


def _stat(book: Rulebook, words: str) -> str:
    named = (key for key, name in book.stats.items() if fold(words) in map(fold, (key, *name.both)))
    return next(named, "")


def _beginnings(words: str, names: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """The moves whose whole name the words begin with, longest first, each with what follows."""
    for gap in reversed([*re.finditer(r"[\s:,]+", words)]):
        for key, spelt in names.items():
            if fold(words[: gap.start()]) in map(fold, spelt):
                yield key, _LINK.sub("", words[gap.end() :])
