"""Finding things by name, forgiving case, ё, typos and the wrong keyboard layout."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from rapidfuzz.distance import OSA

from rules.core.text import fold, other_layout

Key = TypeVar("Key")

# How closely a name matches, best first. Each typo adds one to _MISTYPED.
_EXACT, _BEGINS, _WORDS_BEGIN, _MISTYPED = range(4)


def ranked(query: str, names: Mapping[Key, Iterable[str]]) -> list[Key]:
    """The keys with a name like `query`, closest first; all of them for an empty query."""
    if not query.strip():
        return list(names)
    distances = _distances(query, names)
    return sorted(distances, key=distances.__getitem__)


def closest(query: str, names: Mapping[Key, Iterable[str]]) -> list[Key]:
    """The keys that match `query` best. More than one means that it is ambiguous."""
    distances = _distances(query, names)
    best = min(distances.values(), default=None)
    return [key for key, distance in distances.items() if distance == best]


def mentioning(query: str, texts: Mapping[Key, Iterable[str]]) -> list[Key]:
    """The keys whose text has every word of `query`, whatever its ending."""
    stems = [word[: max(4, len(word) - 2)] for word in _words(query)]
    return [
        key
        for key, versions in texts.items()
        if stems and any(all(stem in text for stem in stems) for text in map(fold, versions))
    ]


def _distances(query: str, names: Mapping[Key, Iterable[str]]) -> dict[Key, int]:
    readings = [_words(query), _words(other_layout(query))]
    distances = {}
    for key, spellings in names.items():
        found = [
            distance
            for name in spellings
            for typed in readings
            if (distance := _distance(typed, _words(name))) is not None
        ]
        if found:
            distances[key] = min(found)
    return distances


def _words(text: str) -> list[str]:
    folded = fold(text)
    return re.findall(r"[^\W_]+", folded) or folded.split()


def _distance(typed: list[str], name: list[str]) -> int | None:
    if not typed or not name:
        return None
    if "".join(typed) == "".join(name):
        return _EXACT
    if "".join(name).startswith("".join(typed)):
        return _BEGINS
    typos = 0
    for word in typed:
        fewest = min(_typos(word, candidate) for candidate in name)
        if fewest > (len(word) >= 4) + (len(word) >= 8):
            return None
        typos += fewest
    return _MISTYPED + typos if typos else _WORDS_BEGIN


def _typos(word: str, candidate: str) -> int:
    """Edits between a word and a candidate, or the beginning of one that is still being typed."""
    return min(OSA.distance(word, candidate), OSA.distance(word, candidate[: len(word)]))
