"""Time zones by the names that people give them: towns, countries and abbreviations.

`scripts/places.py` writes the table. Only its names stay in memory, folded for searching.
"""

import re
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.core.text import Text, fold, other_layout

_TABLE = files(__package__) / "data/places.tsv"
# Paris is not in Texas unless one says so, but Portland may well be in Maine.
_OVERSHADOWS = 15
_SHORTEST_FORGIVEN = 4
_MOST_OFFERED = 100
_MOST_MISTYPED = 6
# Only on Latin letters: й is no kind of и.
_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_SAINT = re.compile(r"\bst\b")
_GAPS = re.compile(r"[^\w|]+|_")


class Place(NamedTuple):
    """A country that keeps several times is a place for each, all with its whole population."""

    kind: str
    """`town`, `area` (a country or a US state) or `zone` (an abbreviation or an IANA name)."""
    zone: str
    area: str
    """Such as `FR` or `US-OR`."""
    thousands: int
    name: str
    """The spelling by which it was found."""


class _Index(NamedTuple):
    keys: list[bytes]
    """Each row's, as `|tula|тула|`. Bytes, since one Cyrillic letter doubles a string's size."""
    starts: Sequence[int]
    """Where each row is in the file."""
    countries: dict[str, Text]


def key(name: str) -> str:
    """Without the case, accents, spaces and punctuation that people type as they please."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", fold(name)))
    return _GAPS.sub("", _SAINT.sub("saint", unicodedata.normalize("NFC", bare)))


def clock(zone: str, since: datetime) -> tuple[timedelta | None, ...]:
    """Equal for zones that show the same time throughout the next year."""
    rules = ZoneInfo(zone)
    return tuple((since + timedelta(days)).astimezone(rules).utcoffset() for days in range(366))


def meant(typed: str, now: datetime) -> list[Place]:
    """A place for each different time that `typed` may mean, with no typo forgiven."""
    places = _named(typed) or _qualified(typed)
    if not places and len(typed) >= _SHORTEST_FORGIVEN:
        places = _named(other_layout(typed))
    clocks: dict[object, Place] = {}
    for place in places:
        if place.thousands * _OVERSHADOWS >= places[0].thousands:
            clocks.setdefault(clock(place.zone, now), place)
    return list(clocks.values())


def resembling(typed: str) -> list[Place]:
    """Those so named, then those that begin so, the largest first. Failing both, near misses."""
    name = typed.partition(",")[0]
    found = (
        _qualified(typed)
        or [*_named(name), *_beginning(name)]
        or _beginning(other_layout(name))
        or _mistyped(name)
    )
    distinct: dict[tuple[str, str], Place] = {}
    for place in found:
        distinct.setdefault((place.zone, key(place.name)), place)
    return list(distinct.values())


def country(place: Place) -> Text:
    return _index().countries[place.area[:2]]


def _named(typed: str) -> list[Place]:
    wanted = key(typed.replace("|", ""))
    return list(_containing(f"|{wanted}|")) if wanted else []


def _beginning(typed: str) -> list[Place]:
    wanted = key(typed.replace("|", ""))
    found = (place for place in _containing(f"|{wanted}") if wanted or place.kind == "town")
    return list(islice(found, _MOST_OFFERED))


def _qualified(typed: str) -> list[Place]:
    """`London, Canada`, `Portland, Maine` and `Portland, ME, USA`."""
    name, *areas = typed.split(",", 2)
    places = _named(name) if areas else []
    for area in areas:
        codes = {one.area for one in _named(area) if one.kind == "area"}
        code = area.strip().upper()
        codes |= {code, f"US-{code}"}
        places = [one for one in places if one.area and codes & {one.area, one.area[:2]}]
    return places


def _mistyped(typed: str) -> list[Place]:
    wanted = key(typed)
    if len(wanted) < _SHORTEST_FORGIVEN:
        return []
    initial = f"|{wanted[0]}".encode()  # Seldom the wrong one, and it spares most of the work.
    rows = (keys.decode() for keys in _index().keys if initial in keys)
    names = (name for row in rows for name in row.split("|"))
    typos = 1 + (len(wanted) >= 2 * _SHORTEST_FORGIVEN)
    near = process.extract_iter(wanted, names, scorer=OSA.distance, score_cutoff=typos)
    spelt_once: dict[Place, Place] = {}
    for name, *_ in sorted(near, key=lambda match: match[1])[:_MOST_MISTYPED]:
        for place in _named(name):
            spelt_once.setdefault(place._replace(name=""), place)
    return list(spelt_once.values())


def _containing(piece: str) -> Iterator[Place]:
    wanted, index = piece.encode(), _index()
    with _TABLE.open("rb") as table:
        for number in [number for number, keys in enumerate(index.keys) if wanted in keys]:
            table.seek(index.starts[number])
            kind, zone, area, thousands, names = _fields(table.readline())
            name = next(name for name in names.split("|") if piece in f"|{key(name)}|")
            yield Place(kind, zone, area, int(thousands), name)


@cache
def _index() -> _Index:
    keys, starts, countries, start = [], array("I"), {}, 0
    with _TABLE.open("rb") as table:
        for row in table:
            if not row.startswith(b"#"):
                kind, _, area, _, names = _fields(row)
                keys.append(f"|{key(names)}|".encode())
                starts.append(start)
                if kind == "area" and "-" not in area:
                    english, russian, *_ = names.split("|")
                    countries[area] = Text(en=english, ru=russian)
            start += len(row)
    return _Index(keys, starts, countries)


def _fields(row: bytes) -> list[str]:
    return row.decode().rstrip().split("\t")
