"""Reading a roll that names a sheet's numbers, or one of its saved rolls."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from rules.core import notation
from rules.core.dice.expressions import Operation, Request, Variable
from rules.core.notation.vocabulary import MINUSES
from rules.core.refusal import Refusal
from rules.core.text import fold

# Dice notation knows only names that are one word of letters.
_AS_LETTERS = str.maketrans("0123456789", "ʊɨʉɯɵɤɘəɜɞ")


class Wanted(NamedTuple):
    requests: tuple[Request, ...]
    comment: str
    title: str = ""
    """The name of the saved roll."""


def read(typed: str, names: Collection[str], saved: Mapping[str, str]) -> Wanted:
    """What follows a saved roll's name is added to its first roll: `Sword +2`, `Sword adv`."""
    title, more = saved_in(typed, saved)
    if not title:
        return Wanted(*_read(typed, names))
    (formula, _, purpose), (more, _, remark) = saved[title].partition("#"), more.partition("#")
    first, semicolon, rest = formula.partition(";")
    requests, comment = _read(f"{first} {more}{semicolon}{rest}", names)
    return Wanted(requests, " ".join(f"{purpose} {comment} {remark}".split()), title)


def saved_in(typed: str, saved: Collection[str]) -> tuple[str, str]:
    """The saved roll that it begins with, if any, and what follows."""
    for name in sorted(saved, key=len, reverse=True):
        if found := re.match(rf"\s*{_pattern(name)}", typed, re.IGNORECASE):
            return name, typed[found.end() :]
    return "", typed


def check_value_name(name: str) -> None:
    """Refuses one that a roll would take for something else, such as `d6` or `adv`."""
    try:
        sum_ = _read(f"1d6+{name}", [name]).requests[0].expression
    except Refusal:
        sum_ = None
    if _is_dice(name) or not (isinstance(sum_, Operation) and sum_.right == Variable(name=name)):
        raise Refusal("sheet-name-reserved", name=name)


def check_roll_name(name: str) -> None:
    if _is_dice(name):
        raise Refusal("sheet-name-reserved", name=name)


def spelling(name: str) -> str:
    return "".join(re.findall(r"[^\W\d_]", fold(name).translate(_AS_LETTERS)))


def _read(typed: str, names: Collection[str]) -> notation.Reading:
    roll, mark, comment = typed.partition("#")
    for name in sorted((one for one in names if not one.isalpha()), key=len, reverse=True):
        term = rf"([+*/(<>={MINUSES}]\s*|^\s*){_pattern(name)}"
        roll = re.sub(term, rf"\g<1>{spelling(name)}", roll, flags=re.IGNORECASE)
    # With no names at all, the reader would not know a missing one for what it is.
    spellings = {spelling(name): name for name in names} or {"": ""}
    try:
        return notation.read(roll + mark + comment, spellings, signed=True)
    except Refusal as refusal:
        if refusal.code == "dice-unknown-name":
            word = refusal.values["word"]
            raise Refusal("sheet-lacks", typed=word, names=[*names], count=len(names)) from None
        raise


def _pattern(name: str) -> str:
    words = (re.sub("[её]", "[её]", re.escape(word)) for word in name.lower().split())
    return r"\s+".join(words) + r"(?!\w)"


def _is_dice(name: str) -> bool:
    try:
        notation.read(name)
    except Refusal:
        return False
    return True
