"""Telling that two words are one, whatever their case, their ё or their ending."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import snowballstemmer

from rules.core.text import fold

WORD = re.compile(r"[^\W_]+")
_SHORTEST_STEM = 3
# The vowel that `замок` and `отец` lose in `замка` and `отца`, or that `боец` turns into й.
_FLEETING = re.compile(r"(?<=..)[оеьй]?(?=[кц]$)")


@lru_cache(10_000)
def forms(word: str) -> frozenset[str]:
    """Two words are taken for one if they share any.

    A stemmer alone is not enough: it takes `парома` to `паром`, but `паром` itself to `пар`.
    """
    found = [fold(word)]
    language = "english" if found[0].isascii() else "russian"
    stemmer = snowballstemmer.stemmer(language)  # Each keeps state.
    while (stem := stemmer.stemWord(found[-1])) not in found and len(stem) >= _SHORTEST_STEM:
        found.append(stem)
    return frozenset(_FLEETING.sub("", one) for one in found)


def is_same_phrase(one: str, other: str) -> bool:
    ones, others = WORD.findall(one), WORD.findall(other)
    pairs = zip(ones, others, strict=False)
    return 0 < len(ones) == len(others) and all(forms(a) & forms(b) for a, b in pairs)


@dataclass(frozen=True)
class Sought:
    word: str
    pattern: str
    """A regular expression, which Python and PostgreSQL read alike, for how its forms begin."""

    @classmethod
    def of(cls, word: str) -> Self:
        start = min(forms(word), key=len)
        start = start[:-1] if len(start) > _SHORTEST_STEM and start[-1] in "iy" else start
        letters = [_either_case(letter) for letter in start]
        if len(start) >= _SHORTEST_STEM and start[-1] in "кц":
            letters.insert(-1, f"{_either_case('оеьй')}?")
        return cls(word, "".join(letters))

    def place_in(self, text: str) -> int | None:
        for found in re.finditer(rf"(?<![^\W_]){self.pattern}[^\W_]*", text):
            if forms(found[0]) & forms(self.word):
                return found.start()
        return None


def _either_case(letters: str) -> str:
    letters = letters.replace("е", "её")
    return f"[{letters}{letters.upper()}]"
