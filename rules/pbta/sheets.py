"""A character's sheet. All that can be counted or ticked on it is a `Value` under a key.

The keys are `stat:cool`, `toggle:cool`, `track:harm`, `most:health`, `mark:conditions:afraid`,
`move:bargain`, `hold:bargain`, `forward` and `ongoing`.
"""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.core import search
from rules.core.model import Label, Model, Undoes, Words
from rules.core.refusal import Refusal
from rules.core.text import Text, fold
from rules.pbta.content import GREATEST_BONUS, GREATEST_NUMBER, NUMBERS, Attribute, Move
from rules.pbta.rulebook import Rulebook
from rules.tabletop import sheets as tabletop

FORWARD, ONGOING, HOLD = "forward", "ongoing", "hold:"
"""Hold that no move gave has no move's id after it."""
NAMES = {
    FORWARD: Text(en="Forward", ru="На следующий бросок"),
    ONGOING: Text(en="Ongoing", ru="На все броски"),
    HOLD: Text(en="Hold", ru="Запас"),
}
_OF_MOVES = (HOLD, "move:")
_MOST = Text(en="maximum", ru="максимум")
_AMOUNT = re.compile(r"(=)?([+-])?(\d{1,7})")
_OUT_OF = re.compile(r"(\d{1,7})/(\d{1,7})")
_EXPERIENCE = ("experience", "xp", "exp", "опыт")
_TICKS = {"yes": 1, "on": 1, "да": 1, "no": 0, "off": 0, "нет": 0}

Shape = Literal["bonus", "count", "track", "xp", "tick"]


class Sheet(tabletop.Sheet):
    kind: Literal["pbta"] = "pbta"
    playbook: Label = ""
    scores: Annotated[dict[Label, int], Undoes.BY_KEY] = Field(default_factory=dict)
    """Those that the game no longer has are kept, in case it has them again."""
    notes: Annotated[dict[Label, Words], Undoes.WHOLE] = Field(default_factory=dict)


class Value(NamedTuple):
    name: Text
    shape: Shape
    now: int
    least: int = -GREATEST_BONUS
    most: int = GREATEST_BONUS
    boxes: int = 0
    """How many make it full. Experience may run past them, so that none is lost."""


class Shift(Model):
    """A value's change, with what is needed to show it whatever becomes of the rules."""

    key: Label
    name: Text
    shape: Shape
    before: int
    after: int
    boxes: int = 0


def values(book: Rulebook, sheet: Sheet, *also: str) -> dict[str, Value]:
    """Of a game's many moves it has only those on the sheet, and those that `also` names."""
    named = {key.partition(":")[2] for key in (*sheet.scores, *also) if key.startswith(_OF_MOVES)}
    moves = {key: move for key, move in book.moves.items() if key in named}
    return dict([*_numbers(book, sheet, moves), *_ticks(book, sheet, moves)])


def every_value(book: Rulebook, sheet: Sheet) -> dict[str, Value]:
    return values(book, sheet, *(HOLD + key for key in book.moves))


def _numbers(book: Rulebook, sheet: Sheet, moves: dict[str, Move]) -> Iterator[tuple[str, Value]]:
    for key, name in book.stats.items():
        yield f"stat:{key}", Value(name, "bonus", sheet.scores.get(f"stat:{key}", 0))
    for key, attribute in book.attributes_of(sheet.playbook).items():
        if attribute.type in NUMBERS:
            yield from _number(key, attribute, sheet)
    for key in (FORWARD, ONGOING):
        yield key, Value(NAMES[key], "bonus", sheet.scores.get(key, 0))
    if (held := sheet.scores.get(HOLD, 0)) or not _has_own_hold(book, sheet):
        yield HOLD, Value(NAMES[HOLD], "count", held, 0)
    for key, move in moves.items():
        if (held := sheet.scores.get(HOLD + key, 0)) or (_holds(move) and not move.withdrawn):
            yield HOLD + key, Value(_of(NAMES[HOLD], move.name), "count", held, 0)


def _ticks(book: Rulebook, sheet: Sheet, moves: dict[str, Move]) -> Iterator[tuple[str, Value]]:
    def tick(key: str, name: Text, boxes: int = 1, default: int = 0) -> tuple[str, Value]:
        return key, Value(name, "tick", sheet.scores.get(key, default), 0, boxes, boxes)

    for key, attribute in book.attributes_of(sheet.playbook).items():
        for place, (line, box) in enumerate(attribute.options.items()):
            chosen = attribute.type == "ListOne" and place == attribute.default
            yield tick(f"mark:{key}:{line}", box.name, box.boxes, int(chosen))
    if book.toggle:
        for key, name in book.stats.items():
            yield tick(f"toggle:{key}", _of(book.toggle.name, name))
    for key, move in moves.items():
        if move.playbook and not move.withdrawn:
            yield tick(f"move:{key}", move.name)


def _number(key: str, attribute: Attribute, sheet: Sheet) -> Iterator[tuple[str, Value]]:
    kind, name = attribute.type, attribute.label
    boxes = sheet.scores.get(f"most:{key}", attribute.max or 0)
    least = -GREATEST_NUMBER if attribute.min is None else attribute.min
    most = boxes if boxes and kind != "Xp" else GREATEST_NUMBER
    shapes: dict[str, Shape] = {"Checkbox": "tick", "Xp": "xp", "Track": "bonus"}
    shape = shapes.get(kind, "track" if boxes and not least else "count")
    now = sheet.scores.get(f"track:{key}", attribute.default)
    yield f"track:{key}", Value(name, shape, now, least, max(least, most), boxes)
    if kind in ("Resource", "Clock", "Xp"):
        yield f"most:{key}", Value(_of(name, _MOST), "count", boxes, 0, GREATEST_NUMBER)


def _has_own_hold(book: Rulebook, sheet: Sheet) -> bool:
    """Many of Foundry's sheets count it themselves, and two of one name could not be told apart."""
    numbers = (one for one in book.attributes_of(sheet.playbook).values() if one.type in NUMBERS)
    return any(fold(one.label.en) in map(fold, NAMES[HOLD].both) for one in numbers)


def _holds(move: Move) -> bool:
    return bool(move.spend) or any(effect.do == "hold" for effect in move.effects)


def _of(first: Text, second: Text) -> Text:
    return Text(en=f"{first.en}: {second.en}", ru=f"{first.ru}: {second.ru}")


def known_moves(book: Rulebook, sheet: Sheet) -> dict[str, Move]:
    moves = book.playable.items()
    return {key: one for key, one in moves if not one.playbook or sheet.scores.get(f"move:{key}")}


def held(book: Rulebook, sheet: Sheet) -> dict[str, int]:
    """By the id of the move that gave it."""
    found = values(book, sheet).items()
    return {k.removeprefix(HOLD): one.now for k, one in found if k.startswith(HOLD) and one.now}


def spellings(found: dict[str, Value]) -> dict[str, list[str]]:
    """A maximum or a stat's mark is meant only by its whole name."""
    plain = ("stat", "track", "mark", FORWARD, ONGOING)
    return {
        key: [*value.name.both, *key.split(":")[-1:] * (key.partition(":")[0] in plain)]
        for key, value in found.items()
    }


def find_value(found: dict[str, Value], typed: str) -> str:
    if typed in found:
        return typed
    unknown, spelt = Refusal("pbta-no-value", typed=typed), spellings(found)
    if not search.meant(typed, spelt):
        spelt |= {key: [*spelt[key], *_EXPERIENCE] for key in found if found[key].shape == "xp"}
    return search.the_one(typed, spelt, lambda key: found[key].name, unknown)


def put(book: Rulebook, sheet: Sheet, key: str, number: int) -> tuple[Sheet, list[Shift]]:
    """Sets a value, as nearly as its bounds allow. One that the sheet has not is left alone."""
    found = values(book, sheet, key)
    if key not in found:
        return sheet, []
    value, (kind, _, rest) = found[key], key.partition(":")
    # One that the rules have left out of bounds may stay there, or come back.
    wanted = {key: max(min(value.least, value.now), min(number, max(value.most, value.now)))}
    attribute = book.attributes.get(rest.partition(":")[0])
    if kind == "mark" and wanted[key] and attribute and attribute.type == "ListOne":
        wanted = {f"{key.rpartition(':')[0]}:{line}": 0 for line in attribute.options} | wanted
    if kind == "most" and wanted[key] and found[f"track:{rest}"].shape != "xp":
        wanted[f"track:{rest}"] = min(found[f"track:{rest}"].now, wanted[key])
    shifts = [_shift(k, found[k], found[k].now, n) for k, n in wanted.items() if found[k].now != n]
    return sheet.but(scores=sheet.scores | {one.key: one.after for one in shifts}), shifts


def bound_to(book: Rulebook, key: str) -> list[str]:
    """The values that decide what setting this one does."""
    kind, name, *_ = f"{key}:".split(":")
    attribute = book.attributes.get(name)
    if kind == "mark" and attribute and attribute.type == "ListOne":
        return [f"mark:{name}:{line}" for line in attribute.options]
    return [f"track:{name}", f"most:{name}"] if kind in ("track", "most") else [key]


def differences(book: Rulebook, before: Sheet, after: Sheet) -> list[Shift]:
    old, new = values(book, before, *after.scores), values(book, after, *before.scores)
    both = ((key, one, (old.get(key) or one._replace(now=0)).now) for key, one in new.items())
    spent = ((k, one._replace(now=0), one.now) for k, one in old.items() if k.startswith(HOLD))
    pairs = [*both, *(one for one in spent if one[0] not in new)]
    return [_shift(key, one, was, one.now) for key, one, was in pairs if was != one.now]


def _shift(key: str, value: Value, before: int, after: int) -> Shift:
    return Shift(
        key=key, name=value.name, shape=value.shape, before=before, after=after, boxes=value.boxes
    )


def shift(book: Rulebook, sheet: Sheet, key: str, amount: int) -> tuple[Sheet, list[Shift]]:
    value = values(book, sheet, key).get(key)
    return put(book, sheet, key, value.now + amount) if value else (sheet, [])


def adjust(book: Rulebook, sheet: Sheet, key: str, typed: str) -> tuple[Sheet, list[Shift]]:
    """`+1` and `-2` change a value by that much; `3` and `=-1` set it; `3/5`, its maximum too."""
    bare, every = "".join(typed.lower().split()), values(book, sheet, key)
    value, most = every[key], key.replace("track:", "most:")
    if (both := _OUT_OF.fullmatch(bare)) and most != key and most in every:
        sheet, first = adjust(book, sheet, most, both[2])
        sheet, second = adjust(book, sheet, key, both[1])
        return sheet, first + second
    found = _AMOUNT.fullmatch(re.sub("[−–—]", "-", str(_TICKS.get(bare, bare))))
    if not found:
        raise Refusal("pbta-amount", typed=typed)
    exactly, sign, digits = found.groups()
    number = int((sign or "") + digits)
    if sign and not exactly:
        return put(book, sheet, key, value.now + number)
    if not value.least <= number <= value.most:
        raise Refusal("pbta-bounds", name=value.name, least=value.least, most=value.most)
    return put(book, sheet, key, number)
