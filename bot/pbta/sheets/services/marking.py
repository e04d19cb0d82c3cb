"""Changing a sheet in play: by command, or from its own menu."""

import zlib
from collections.abc import Iterable, Mapping, Sequence

from bot.core.views import Suggestion, View
from bot.pbta.common.services.work import Work, at_table
from bot.pbta.sheets.views import Part, Parts, tag_of
from bot.tabletop.characters.services import forms, party
from bot.tabletop.characters.stored import ValuesAdjusted
from bot.tabletop.common.services import naming
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import SheetRow
from rules.core import search
from rules.core.refusal import Refusal, require_offered
from rules.pbta import notes, parts, plays, sheets
from rules.pbta.sheets import Value

MENU = 25


def adjust(work: Work, who: str, typed: str, amount: str, text: str, *, maximum: bool) -> None:
    """A GM's. Of several characters, those who have no such value are passed over."""
    work.require_gm()
    roster = Roster.load(work)
    _adjust(roster, naming.named(roster, who), typed, amount, text, maximum=maximum)


def adjust_own(
    work: Work, who: str | None, typed: str, amount: str, text: str, *, maximum: bool
) -> None:
    roster = Roster.load(work)
    row = roster.called(who) if who and work.is_gm else roster.acting(who)
    _adjust(roster, [row], typed, amount, text, maximum=maximum)


def suggest(work: Work, typed: str, who: str | None) -> list[Suggestion]:
    roster = Roster.load(work)
    rows = naming.named(roster, who) if who else roster.controlled()
    found = _values(work, rows or roster.characters.values())
    found = {key: one for key, one in found.items() if not key.startswith("most:")}
    keys = search.ranked(typed, sheets.spellings(found))
    return [Suggestion(key, "named", {"name": found[key].name}) for key in keys]


def _values(work: Work, rows: Iterable[SheetRow]) -> dict[str, Value]:
    return {
        key: one for row in rows for key, one in sheets.every_value(work.book, row.body).items()
    }


def _adjust(
    roster: Roster, rows: Sequence[SheetRow], typed: str, amount: str, text: str, *, maximum: bool
) -> None:
    found = _values(roster.work, rows)
    if typed not in found and not search.meant(typed, sheets.spellings(found)):
        _refuse_note(roster.work, rows, typed)
    key = sheets.find_value(found, typed)
    if maximum:
        name, key = found[key].name, key.replace("track:", "most:")
        if not key.startswith("most:") or key not in found:
            raise Refusal("sheet-no-maximum", name=name)
    having = [row for row in rows if key in _values(roster.work, [row])]
    _set(roster, [(row, key, amount) for row in having], text)


def _refuse_note(work: Work, rows: Sequence[SheetRow], typed: str) -> None:
    names = {k: one.label for row in rows for k, one in notes.of(work.book, row.body).items()}
    if found := search.meant(typed, {key: name.both for key, name in names.items()}):
        raise Refusal("pbta-is-note", name=names[found[0]])


def _set(roster: Roster, wanted: Iterable[tuple[SheetRow, str, str]], text: str = "") -> None:
    with at_table(roster) as table:
        for row, key, amount in wanted:
            table.adjust(row.reference, key, amount)
    if not (changes := plays.net(table.changes)):
        raise Refusal("sheet-unchanged")
    roster.work.announce(ValuesAdjusted(changes=changes, text=text.strip()))


def open_part(work: Work, character: int, key: str) -> Parts | Part:
    row = _markable(Roster.load(work), character)
    if not key:
        return Parts(character, row.body)
    return Part(character, row.body, key, _seal(work, row, key))


def write(work: Work, character: int, seal: int, tag: str, boxes: Mapping[str, str]) -> View:
    """From the form of a number or of a note."""
    roster = Roster.load(work)
    row = _markable(roster, character)
    keys = {tag_of(key): key for key in parts.of(work.book, row.body)}
    require_offered([tag], keys)
    if (key := keys[tag]).startswith("note:"):
        _require_unchanged(work, row, key, seal)
        note, typed = key.removeprefix("note:"), boxes.get("text", "")
        sheet = notes.write(work.book, row.body, note, typed, work.table_language)
        return forms.revise(work, party.in_charge_of(work, character), sheet)
    _adjust(roster, [row], key, boxes.get("amount", ""), boxes.get("text", ""), maximum=False)
    return party.view_of(roster, row)


def tick(work: Work, character: int, seal: int, menu: str, chosen: list[str]) -> View:
    """`menu` is a list's key after the place of that menu's first line."""
    roster = Roster.load(work)
    row, (start, _, key) = _markable(roster, character), menu.partition(":")
    _require_unchanged(work, row, key, seal)
    lines = list(parts.of(work.book, row.body)[key].lines or ())
    lines = lines[int(start) :][:MENU] if start.isdecimal() else []
    require_offered(chosen, lines)
    _set(roster, [(row, line, str(int(line in chosen))) for line in lines])
    return party.view_of(roster, row)


def _markable(roster: Roster, character: int) -> SheetRow:
    if roster.work.is_gm:
        return party.in_charge_of(roster.work, character)
    return roster.actors({character})[0]


def _seal(work: Work, row: SheetRow, key: str) -> int:
    found = parts.of(work.book, row.body)
    require_offered([key], found)
    state = found[key], row.body.notes.get(key.removeprefix("note:"))
    return zlib.crc32(repr(state).encode()) % 10**9


def _require_unchanged(work: Work, row: SheetRow, key: str, seal: int) -> None:
    """Or it would put back what play has changed meanwhile."""
    if seal != _seal(work, row, key):
        raise Refusal("sheet-changed")
