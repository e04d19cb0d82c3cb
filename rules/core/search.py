"""Finding things by name, forgiving case, accents, ё and the wrong keyboard layout.

`ranked` and `closest` also forgive typos, so they only suggest. `meant` may be acted on.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from rapidfuzz.distance import OSA

from rules.core.refusal import Refusal
from rules.core.text import fold, other_layout

Key = TypeVar("Key")

# How closely a name matches, best first. Each typo adds one to _MISTYPED.
_EXACT, _BEGINS, _WORDS_BEGIN, _MISTYPED = range(4)
_MOST_NAMED = 8
# Only on Latin letters: й is no kind of и.
_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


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


def meant(
    query: str, names: Mapping[Key, Iterable[str]], *, abbreviated: bool = False
) -> list[Key]:
    """The keys that `query` names with no typo: in full, or else by some of their whole words.

    Only a closed vocabulary may be `abbreviated`. Among people, Dan is not short for Dana.
    """
    spelt = {key: list(spellings) for key, spellings in names.items()}
    typed, switched = _words(query), _words(other_layout(query))
    tests: list[Callable[[str], bool]] = [
        lambda name: name == query,
        lambda name: fold(name) == fold(query),
        lambda name: "".join(_words(name)) == "".join(typed),
        lambda name: set(typed) <= set(_words(name)),
        lambda name: "".join(_words(name)) == "".join(switched),
        lambda name: set(switched) <= set(_words(name)),
        lambda name: abbreviated and _BEGINS in _readings(name, typed, switched),
        lambda name: abbreviated and _WORDS_BEGIN in _readings(name, typed, switched),
    ]
    for fits in tests if typed else ():
        if found := [key for key, spellings in spelt.items() if any(map(fits, spellings))]:
            return found
    return []


def the_one(
    query: str,
    names: Mapping[Key, Iterable[str]],
    label: Callable[[Key], object],
    unknown: Refusal,
    *,
    abbreviated: bool = False,
) -> Key:
    """The key that is `meant`. Failing that, the `unknown` refusal lists what comes `near`."""
    found = meant(query, names, abbreviated=abbreviated)
    if len(found) > 1:
        raise Refusal("ambiguous", typed=query, names=[*map(label, found[:_MOST_NAMED])])
    if not found:
        unknown.values["near"] = [*map(label, closest(query, names)[:_MOST_NAMED])]
        raise unknown
    return found[0]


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


def _readings(name: str, *typed: list[str]) -> list[int | None]:
    return [_distance(words, _words(name)) for words in typed]


def _words(text: str) -> list[str]:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", fold(text)))
    folded = unicodedata.normalize("NFC", bare)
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
