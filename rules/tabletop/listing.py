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
    rf"(?:(?P<plus>\+)\s*|(?P<minus>[{MINUSES}]))?(?P<left>[0-9]{{1,9}})"
    r"(?:\s*(?:[/\\]|(?:out\s)?of|из)\s*(?P<most>[0-9]{1,9}))?"
)
# Only a colon tells a digit of the name from the value.
_ONE = pattern(
    rf"""(?:(?P<marked>{LETTER}(?:\w|[ '’.-](?=\w))*)\s*[:=]\s*
    |(?P<bare>{LETTER}+(?:[ '’.-]{LETTER}+)*)\.?(?:\s+[{MINUSES}]\s(?=\+|[0-9]+\s*/))?\s*){_VALUE}
    (?:\s*[,;|](?![0-9])\s*|\.?\s*$|(?P<space>\s+)(?={LETTER}))"""
)
_ROLL = pattern(
    rf"""(?P<marked>{LETTER}[^:=]*?)\s*[:=]\s*(?P<after>.*{CLEAR_DICE}.*)
    |(?P<bare>{LETTER}+(?:[ '’.-]{LETTER}+)*)(?:\s+[{MINUSES}])?\s+(?P<dice>{CLEAR_DICE}.*)"""
)

_SCORE = pattern(rf"(?P<name>.+?)[\s:=]*[0-9]+\s*\(\s*(?P<added>[+{MINUSES}]?[0-9]+)\s*\)")
_LISTED = re.compile(r"[0-9]\s*[,;|]")
_PART = re.compile(r".+?(?=[,;|](?![0-9])|$)")

Item = int | Track | str


def read(sheet: S, typed: str) -> S:
    """The sheet with these lines in place of its own."""
    items: dict[str, Item] = {}
    for line in (
        " ".join(_BULLET.sub("", one.replace("**", "")).split()) for one in typed.splitlines()
    ):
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
        _check_roll(name, formula, names)


def _check_roll(name: str, formula: str, names: list[str]) -> None:
    try:
        rolls.read(formula, names, {})
    except Refusal as refusal:
        if refusal.code == "sheet-lacks":
            raise Refusal("sheet-roll-lacks", name=name, typed=refusal.values["typed"]) from None
        if refusal.code in ("dice-missing", "dice-in-comment"):
            raise Refusal("sheet-line", line=f"{name}: {formula}") from None
        raise


def _items(line: str) -> Iterator[tuple[str, Item]]:
    """A saved roll takes the rest of its line."""
    at, before = 0, None
    while at < len(line):
        found, roll = _ONE.match(line, at), _ROLL.fullmatch(line, at)
        if roll and not (found and _LISTED.search(f"{found[0]} {roll['marked']}")):
            name, formula = roll["marked"] or roll["bare"], roll["after"] or roll["dice"]
            # A slash may be meant to part an attack from its damage, and would divide them.
            if _is_run_on(name) or re.search(rf"/\s*{CLEAR_DICE}", formula):
                raise Refusal("sheet-line", line=line)
            yield name, formula
            return
        if not found or _is_run_on(
            name := found["marked"] or found["bare"], number=not found["most"]
        ):
            raise _unread(line[at:])
        if before and found["most"] and _may_be_a_level(before):
            first, track = before[0].strip(), f"{found['left']}/{found['most']}"
            one, two = f"{first} {name.lower()}: {track}", f"{first}, {name} {track}"
            raise Refusal("sheet-run-on", line=f"{first} {name} {track}", one=one, two=two)
        yield name, _value(name, found)
        at, before = found.end(), found


def _is_run_on(name: str, *, number: bool = False) -> bool:
    """In `Str 3 Dex: 2` the 3 may be a value. In `Level 1 slots: 3/4` it is part of the name."""
    inside = re.findall(rf"\s(\d+)\s+({LETTER})", name)
    return any(number or len(digits) > 1 or letter.isupper() for digits, letter in inside)


def _may_be_a_level(found: re.Match[str]) -> bool:
    """As in `Level 1 slots 3/4`."""
    plain = not any(found[part] for part in ("marked", "plus", "minus", "most"))
    return plain and bool(found["space"]) and len(found["left"]) == 1


def _unread(rest: str) -> Refusal:
    """It names only the part of a line that is at fault."""
    part = found[0] if (found := _PART.match(rest)) else rest
    if score := _SCORE.match(part):
        return Refusal("sheet-score", line=score[0], instead=f"{score['name']} {score['added']}")
    return Refusal("sheet-line", line=part)


def _value(name: str, found: re.Match[str]) -> int | Track:
    left = bounded(int(found["left"]) * (-1 if found["minus"] else 1))
    if found["most"] is None:
        return left
    if not 0 <= left <= (most := bounded(int(found["most"]))):
        raise Refusal("sheet-track", name=name, most=most)
    return Track(left=left, most=most)
