"""A sheet as the parts that its player changes one at a time: numbers, lists and notes."""

from typing import NamedTuple

from rules.core.text import Text
from rules.pbta import notes, sheets
from rules.pbta.content import MOST_BOXES
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import HOLD, Sheet, Value

_LISTS = {"track": Text(en="Checkboxes", ru="Отметки"), "move": Text(en="Moves", ru="Ходы")}


class Part(NamedTuple):
    name: Text
    value: Value | None = None
    lines: dict[str, Value] | None = None
    """With neither, it is a note."""
    single: bool = False


def of(book: Rulebook, sheet: Sheet) -> dict[str, Part]:
    """By `list:…`, `note:…` or a value's own key. What changes most often comes first."""
    found, lists = sheets.every_value(book, sheet), dict[str, dict[str, Value]]()
    numbers, rare = {}, {}
    for key, value in found.items():
        kind = key.partition(":")[0]
        if value.shape == "tick" and value.boxes == 1:
            lists.setdefault(key.rpartition(":")[0], {})[key] = value
        elif kind in ("stat", "most"):
            # A clock's size is the game's to say, and a resource's is each character's.
            if kind == "stat" or book.attributes[key.partition(":")[2]].type == "Resource":
                rare[key] = Part(value.name, value)
        elif value.now or key == HOLD or kind != "hold":
            numbers[key] = Part(value.name, value)
    ticked = {f"list:{key}": _list(book, sheet, key, lines) for key, lines in lists.items()}
    written = {f"note:{key}": Part(one.label) for key, one in notes.of(book, sheet).items()}
    return numbers | ticked | written | rare


def _list(book: Rulebook, sheet: Sheet, key: str, lines: dict[str, Value]) -> Part:
    if attribute := book.attributes.get(key.partition(":")[2]):
        return Part(attribute.label, lines=lines, single=attribute.type == "ListOne")
    if key == "move":

        def is_far(line: str) -> tuple[bool, bool]:
            own = sheet.playbook in book.moves[line.removeprefix("move:")].playbook
            return not own, not lines[line].now

        lines = {line: lines[line] for line in sorted(lines, key=is_far)[:MOST_BOXES]}
    return Part(book.toggle.name if key == "toggle" and book.toggle else _LISTS[key], lines=lines)
