"""Reading who is in a fight: `Mira 18, Goblins 1d20+2, Ogre`."""

import re
from typing import NamedTuple

from bot.campaign.scenes.stored.board import Place
from bot.freeform.turns.services.progress import key_of
from bot.freeform.turns.stored import Placed
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import SheetRow
from bot.tabletop.rolls import services as rolling
from rules.core import search
from rules.core.notation.vocabulary import CLEAR_DICE, MINUSES, pattern
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.tabletop.sheets import moved

USUAL_DICE = "1d20"
LONGEST_NAME = 80
_SAVED_AS = ("initiative", "init", "инициатива")
_ENTRY = pattern(
    rf"""(?P<name>.+?)(?:(?:\s*[:=]\s*|\s+)(?:[{MINUSES}]\s+)?
    (?:(?P<number>[0-9]{{1,4}})|(?P<bonus>[+{MINUSES}][0-9]{{1,4}})|(?P<dice>{CLEAR_DICE}.*)))?"""
)


class _Entry(NamedTuple):
    place: Place
    dice: str = ""
    row: SheetRow | None = None


def for_all(roster: Roster, cast: list[int], typed: str) -> tuple[Placed, ...]:
    """A list that names all the cast, and gives nobody a number, is the order as it stands."""
    entries = _read(roster, cast, typed)
    named = {one.place.character for one in entries}
    others = [_entry(roster.characters[key]) for key in cast if key not in named]
    if not others and not any(one.dice or one.place.initiative is not None for one in entries):
        return tuple(Placed(place=one.place) for one in entries)
    placed = [_placed(roster, one) for one in (*entries, *others)]
    return tuple(sorted(placed, key=lambda one: -(one.place.initiative or 0)))


def for_some(roster: Roster, cast: list[int], typed: str) -> tuple[Placed, ...]:
    if not (entries := _read(roster, cast, typed)):
        raise Refusal("text-empty")
    return tuple(_placed(roster, one) for one in entries)


def position(order: list[Place], place: Place) -> int:
    """After all who have as high an initiative; so last, in an order that has no numbers."""
    lower = (
        at
        for at, one in enumerate(order)
        if one.initiative is not None and one.initiative < (place.initiative or 0)
    )
    return next(lower, len(order))


def _read(roster: Roster, cast: list[int], typed: str) -> list[_Entry]:
    entries: dict[int | str, _Entry] = {}
    for part in filter(None, (" ".join(one.split()) for one in re.split(r"[,;\n]", typed))):
        entry = _read_one(roster, part)
        if entry.row and entry.row.id not in cast:
            raise Refusal("turns-outside-cast", name=entry.place.name)
        if entries.setdefault(key_of(entry.place), entry) is not entry:
            raise Refusal("turns-twice", name=entry.place.name)
    for row in (one.row for one in entries.values() if one.row):
        roster.work.relies_on(row, "retired", "body.name")
    return list(entries.values())


def _read_one(roster: Roster, typed: str) -> _Entry:
    found = _ENTRY.fullmatch(typed)
    assert found  # All of it may be the name.
    for row in roster.characters.values():
        if fold(row.body.name) == fold(typed):  # Its number is part of it.
            return _entry(row)
    name = found["name"]
    if len(name) > LONGEST_NAME:
        raise Refusal("sheet-name-too-long", name=name, limit=LONGEST_NAME)
    rows = search.meant(name, {row: [row.body.name] for row in roster.characters.values()})
    if len(rows) > 1:
        raise Refusal("ambiguous", typed=name, names=[row.body.name for row in rows])
    entry = _entry(rows[0]) if rows else _Entry(Place(name=name))
    if found["number"]:
        return entry._replace(place=entry.place.but(initiative=int(found["number"])))
    bonus = f"{USUAL_DICE}{moved(0, found['bonus']):+}" if found["bonus"] else ""
    return entry._replace(dice=found["dice"] or bonus)


def _entry(row: SheetRow) -> _Entry:
    return _Entry(Place(name=row.body.name, character=row.id), row=row)


def _placed(roster: Roster, entry: _Entry) -> Placed:
    if entry.place.initiative is not None:
        return Placed(place=entry.place)
    if entry.row:
        roster.work.relies_on(entry.row, "retired")
    dice = entry.dice or _usual(entry.row)
    roll = rolling.rolled(roster.work, entry.row, dice).results[0]
    return Placed(place=entry.place.but(initiative=roll.total), roll=roll)


def _usual(row: SheetRow | None) -> str:
    """A saved roll called Initiative, or a d20 with a number of that name."""
    for name in (one for one in (row.body.rolls if row else ()) if fold(one) in _SAVED_AS):
        return str(name)
    for name in (one for one in (row.body.numbers if row else ()) if fold(one) in _SAVED_AS):
        return f"{USUAL_DICE}+{name}"
    return USUAL_DICE
