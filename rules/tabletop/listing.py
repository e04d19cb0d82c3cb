"""A sheet's numbers, tracks and saved rolls as the lines that a player types.

```
Str +3, Dex -1
HP 12/12
Sword: 1d20+Str; 1d8+Str
```
"""

import re
from collections.abc import Iterator

from rules.core.notation.vocabulary import CLEAR_DICE, LETTER, MINUSES, pattern
from rules.core.refusal import Refusal
from rules.tabletop import rolls
from rules.tabletop.sheets import S, Sheet, Track, bounded

MOST_VALUES = 60
MOST_ROLLS = 25
LONGEST_NAME = 32
LONGEST = 3500
"""Of the 4,000 characters that a form holds, leaving room for the numbers to grow."""

_BULLET = re.compile(r"^\s*(?:[-*•]\s+)?")
_VALUE = (
    rf"(?:\+\s*|(?P<minus>[{MINUSES}]))?(?P<left>[0-9]{{1,9}})(?:\s*/\s*(?P<most>[0-9]{{1,9}}))?"
)
# Only a colon tells a digit of the name from the value.
_ONE = pattern(
    rf"""(?:(?P<marked>{LETTER}(?:\w|[ '’.-](?=\w))*)\s*[:=]\s*
    |(?P<bare>{LETTER}+(?:[ '’.-]{LETTER}+)*)\.?(?:\s+[{MINUSES}]\s(?=\+|[0-9]+\s*/))?\s*){_VALUE}
    (?:\s*[,;|]\s*|\.?\s*$|\s+)"""
)
_ROLL = pattern(
    rf"""(?P<marked>{LETTER}[^:=]*?)\s*[:=]\s*(?P<after>.*{CLEAR_DICE}.*)
    |(?P<bare>{LETTER}+(?:[ '’.-]{LETTER}+)*)(?:\s+[{MINUSES}])?\s+(?P<dice>{CLEAR_DICE}.*)"""
)

Item = int | Track | str


def read(sheet: S, typed: str) -> S:
    """The sheet with these lines in place of its own."""
    items: dict[str, Item] = {}
    for line in (" ".join(_BULLET.sub("", one).split()) for one in typed.splitlines()):
        for name, item in _items(line):
            if any(rolls.spelling(name) == rolls.spelling(other) for other in items):
                raise Refusal("sheet-name-twice", name=name)
            items[name] = item
    filled = sheet.but(
        numbers={name: one for name, one in items.items() if isinstance(one, int)},
        tracks={name: one for name, one in items.items() if isinstance(one, Track)},
        rolls={name: one for name, one in items.items() if isinstance(one, str)},
    )
    check(filled)
    return filled


def write(sheet: Sheet) -> str:
    tracks = {name: f"{one.left}/{one.most}" for name, one in sheet.tracks.items()}
    parts = (sheet.numbers, tracks, sheet.rolls)
    return "\n".join(f"{name}: {one}" for part in parts for name, one in part.items())


def check(sheet: Sheet) -> None:
    names = [*sheet.numbers, *sheet.tracks]
    if len(names) > MOST_VALUES or len(sheet.rolls) > MOST_ROLLS or len(write(sheet)) > LONGEST:
        raise Refusal("sheet-too-full", values=MOST_VALUES, rolls=MOST_ROLLS, length=LONGEST)
    for name in (*names, *sheet.rolls):
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("sheet-name-too-long", name=name, limit=LONGEST_NAME)
    for name in names:
        rolls.check_value_name(name)
    for name, formula in sheet.rolls.items():
        rolls.check_roll_name(name)
        rolls.read(formula, names, {})


def _items(line: str) -> Iterator[tuple[str, Item]]:
    if roll := _ROLL.fullmatch(line):
        yield roll["marked"] or roll["bare"], roll["after"] or roll["dice"]
        return
    at = 0
    while at < len(line):
        found = _ONE.match(line, at)
        name = found and (found["marked"] or found["bare"])
        # In `Str 3 Dex: 2`, the first number may be meant as a value or as part of a name.
        if not (found and name) or re.search(rf"\s\d+\s+{LETTER}", name):
            raise Refusal("sheet-line", line=line)
        yield name, _value(name, found)
        at = found.end()


def _value(name: str, found: re.Match[str]) -> int | Track:
    left = bounded(int(found["left"]) * (-1 if found["minus"] else 1))
    if found["most"] is None:
        return left
    if not 0 <= left <= (most := bounded(int(found["most"]))):
        raise Refusal("sheet-track", name=name, most=most)
    return Track(left=left, most=most)
