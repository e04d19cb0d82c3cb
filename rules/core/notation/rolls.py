"""Reading a whole line: its rolls, how often each is made, and its comment."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.core.dice.expressions import Expression, Request, Variable, nodes, pools
from rules.core.notation import advantage, limits
from rules.core.notation.arithmetic import Arithmetic
from rules.core.notation.comments import doubtful_stat, read_comment
from rules.core.notation.cursor import Cursor
from rules.core.notation.vocabulary import CLEAR_DICE, DIE, DISCORD, MINUSES, WORD, pattern
from rules.core.refusal import Refusal

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_PASTED_COMMAND = pattern(r"\s*(?:[/!]r(?:oll)?\s+)?(?:dice:\s*)?")
_WRAPPED = pattern(r"`+([^`]+)`+|\[+([^\[\]]+)\]+")
_ROLL_NEXT = rf"(?=(?:\d+\s*(?:[xх×\#]|раза?|times)\s*)?(?:[(\s]|\d+\s*[-+*])*+{CLEAR_DICE})"
_AND = r"(?<=[\s,;])(?:and|then|и|затем|потом)(?=\s)"
_MARK = pattern(
    rf"""{DISCORD}|\[[^\[\]]*\]|(?P<open>\()|(?P<close>\))
    |(?<!\w)\d+\#(?=\s*{CLEAR_DICE})|(?P<hash>\#)
    |(?P<gap>(?:[;,&\n]|{_AND})(?:[\s;,&]|{_AND})*+){_ROLL_NEXT}"""
)
_REPEAT = pattern(r"\s*(?P<n>\d+)(?:[xх×]\s+|\#\s*|\s+раза?\s+(?:по\s+)?)")
_REPEAT_OR_PRODUCT = pattern(
    rf"\s*(?P<n>\d+)(?P<sign>\s*[xх]\s*|\s+times\s+|\s+(?=\d)){_ROLL_NEXT}"
)
_SIGNED_DIE = pattern(
    rf"""\s*(?:(?P<times>\d+)\s+)?(?:(?P<plus>\+)|[{MINUSES}])
        (?P<count>2(?=d20\b))?{DIE}(?P<sides>\d+|%)"""
)
_SENTENCE = pattern(rf"\s+[{MINUSES}]\s+\w+\s+\w")
_ANY_DICE = pattern(rf"\d\s*{DIE}\s*[\d%]|\d[dдк][fф]|(?<!\w){CLEAR_DICE}")
_WORDS_FIRST = pattern(rf"[^\w]*(?:\d+\s+)?(?P<word>{WORD})")


class Reading(NamedTuple):
    requests: tuple[Request, ...]
    comment: str


def read(
    text: str,
    names: Mapping[str, str] | None = None,
    *,
    lenient: bool = False,
    signed: bool = False,
) -> Reading:
    """The rolls that `text` asks for. `names` maps spellings to variables.

    Text that does not begin with dice is refused as `dice-missing`. A `lenient` reading is for a
    game's data, which has no habits from other rollers: `2 d6` and `-d6` are what they seem. Where
    names must be `signed`, `2d6 luck` is refused as ambiguous instead of adding it.
    """
    if len(text) > limits.MAX_LENGTH:
        raise Refusal("dice-too-long", limit=limits.MAX_LENGTH)
    cursor = Cursor(_cleaned(text), names or {}, lenient=lenient, signed=signed)
    spans = list(_spans(cursor.text))
    requests: list[Request] = []
    for cursor.start, cursor.end in spans:
        cursor.at = cursor.start
        requests += _read_roll(cursor, text)
    limits.check(requests)
    remark = cursor.text[cursor.end :].lstrip("#").strip()
    if len(spans) > 1:
        return Reading(tuple(requests), remark)
    words = requests[0].note
    if words and remark:  # In `2d6 room #3` the mark is part of what is said.
        words += cursor.text[len(cursor.text[: cursor.end].rstrip()) :]
    return Reading(tuple(one.but(note="") for one in requests), words or remark)


def _cleaned(text: str) -> str:
    text = _INVISIBLE.sub("", text).strip()
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1] or wrapped[2]
    return _PASTED_COMMAND.sub("", text, count=1).strip()


def _spans(text: str) -> Iterator[tuple[int, int]]:
    start = depth = 0
    for mark in _MARK.finditer(text):
        if mark["hash"]:
            yield start, mark.start()
            return
        depth = max(0, depth + bool(mark["open"]) - bool(mark["close"]))
        if mark["gap"] and not depth:
            yield start, mark.start()
            start = mark.end()
    yield start, len(text)


def _read_roll(cursor: Cursor, typed: str) -> list[Request]:
    missing = Refusal("dice-missing", typed=typed)
    first = not cursor.start
    times = _repeats(cursor)
    _check_signed_die(cursor)
    reader = Arithmetic(cursor)
    try:
        expression = reader.expression()
    except Refusal:
        if first and not reader.last_pool and not _tries_dice(cursor):
            raise missing from None
        raise
    if not reader.last_pool:
        raise missing if first and not _tries_dice(cursor) else cursor.unreadable()
    end = cursor.end
    if found := advantage.AFTER_WORDS.search(cursor.text, cursor.at, end):
        reader.advantages.append(found)
        cursor.end = found.start()
    if cursor.lenient and reader.advantages:
        raise Refusal("dice-unreadable", rest=reader.advantages[0][0].strip())
    note = read_comment(cursor)
    _check_stat_in_words(cursor, expression)
    cursor.end = end
    return [Request(expression=advantage.apply(expression, reader.advantages), note=note)] * times


def _tries_dice(cursor: Cursor) -> bool:
    """Whether text that could not be read begins as a roll does, and not as a phrase."""
    text = cursor.text[: cursor.end]
    dice, words = _ANY_DICE.search(text), _WORDS_FIRST.match(text)
    if cursor.at and re.match(rf"{DIE}\s*[\d%]", text, re.IGNORECASE):
        return True
    return bool(dice and not (words and words.start("word") < dice.start()))


def _repeats(cursor: Cursor) -> int:
    if found := cursor.take(_REPEAT):
        if not _ANY_DICE.search(cursor.rest):
            return 1
        if not 1 <= int(found["n"]) <= limits.MAX_ROLLS:
            raise Refusal("dice-too-many-rolls", limit=limits.MAX_ROLLS)
    elif doubtful := cursor.peek(_REPEAT_OR_PRODUCT):
        raise cursor.doubt("repeat", *doubtful.span("sign"), "x ", "*")
    return int(found["n"]) if found else 1


def _check_signed_die(cursor: Cursor) -> None:
    """Elsewhere `+d20` is advantage, and `3 -d20` is three rolls with disadvantage."""
    die = None if cursor.lenient else cursor.peek(_SIGNED_DIE)
    if not die:
        return
    sides, times = die["sides"], die["times"]
    best = f"{f'{times}x ' if times else ''}2d{sides}k{'h' if die['plus'] else 'l'}1"
    sign = f"{times or ''}+" if die["plus"] else f"{times or 0}-"
    plain = f"{sign}{die['count'] or 1}d{sides}".removeprefix("+")
    raise cursor.doubt("sign", die.end() - len(die[0].lstrip()), die.end(), best, plain)


def _check_stat_in_words(cursor: Cursor, expression: Expression) -> None:
    """`2d6 with deft` and `2к6 на ловкость` may well ask for the stat."""
    has_stat = any(isinstance(node, Variable) for node in nodes(expression))
    if has_stat or cursor.peek(_SENTENCE):
        return
    if word := doubtful_stat(cursor, cursor.rest, pools(expression)[-1]):
        raise cursor.doubt("stat", cursor.at, cursor.at, f"+{word}", " #")
