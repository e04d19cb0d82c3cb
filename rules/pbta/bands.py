"""Reading `rollResults`: which totals come to what."""

import re
from itertools import pairwise
from math import inf
from typing import NamedTuple

from rules.pbta.content import MOST_BANDS, Band, Tone
from rules.pbta.faults import Table, fault, within
from rules.pbta.rulebook import Unused

_RANGE = re.compile(r"(-?\d{1,6})(?:(\+)|(-)(-?\d{1,6})?)?")
_DASHES = str.maketrans("−–—‑", "----")
_MISSES, _PARTIALS = ("failure", "fail", "miss"), ("partial", "partial_success", "mixed")
_FULL = ("success", "full")


class _Written(NamedTuple):
    low: float
    high: float
    id: str
    path: str
    label: object


def span(text: str) -> tuple[float, float] | None:
    """Of `6-`, `7-9`, `10+` or `12`."""
    found = _RANGE.fullmatch("".join(text.translate(_DASHES).split()))
    if not found:
        return None
    number, plus, dash, end = found.groups()
    if end:
        return (int(number), int(end)) if int(number) <= int(end) else None
    return -inf if dash else int(number), inf if plus else int(number)


def read(table: Table, unused: list[Unused]) -> tuple[Band, ...]:
    """Where ranges overlap the higher one counts, and the two at the ends take what lies beyond."""
    written = sorted(_written(table, unused), key=lambda one: one.low)
    if not 0 < len(written) <= MOST_BANDS:
        raise fault(table.path, "many" if written else "missing", MOST_BANDS)
    for lower, upper in pairwise(written):
        if lower.low == upper.low or lower.high > upper.high:
            raise fault(upper.path, "overlap", lower.path)
        if lower.high + 1 < upper.low:
            raise fault(table.path, "gap", int(lower.high) + 1)
    lows = [None, *(int(one.low) for one in written[1:])]
    highs = [*(int(one.low) - 1 for one in written[1:]), None]
    bands = []
    for one, low, high, tone in zip(written, lows, highs, _tones(written), strict=True):
        with within(one.path):
            fields = {"id": one.id, "name": one.label, "low": low, "high": high, "tone": tone}
            bands.append(band := Band.model_validate(fields))
        if span(band.span) != (one.low, one.high):
            unused.append(Unused(path=one.path, why="range", detail=band.span))
    return tuple(bands)


def _written(table: Table, unused: list[Unused]) -> list[_Written]:
    found = []
    for name, key, node in table.by_id():
        band = Table(table.at(key), node)
        totals, label = band.take("range"), band.take("label") or key
        if totals is False:  # Foundry's way to switch one off.
            continue
        if not (ends := span(str(totals))):
            raise fault(band.at("range"), "range")
        found.append(_Written(*ends, name, band.path, label))
        unused += (Unused(path=band.at(key), why="unknown") for key in band.left)
    return found


def _tones(written: list[_Written]) -> list[Tone]:
    """By Foundry's usual keys. Without them the lowest is the miss, and the next the partial."""

    def places(keys: tuple[str, ...]) -> list[int]:
        return [at for at, one in enumerate(written) if one.id in keys]

    named = min(places(_PARTIALS + _FULL), default=len(written))
    miss = max(places(_MISSES), default=0 if named and len(written) > 1 else -1)
    full = min(places(_FULL), default=min(miss + 2, len(written) - 1))
    full = max(full, *(at + 1 for at in places(_PARTIALS)), 0)
    return [
        "miss" if at <= miss else "partial" if at < full else "full" for at in range(len(written))
    ]
