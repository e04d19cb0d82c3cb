"""Reading one roll's terms, and the signs between them."""

import re

from rules.core.dice.expressions import (
    Constant,
    Expression,
    Group,
    Leaf,
    Negative,
    Operation,
    Operator,
    Pool,
    Variable,
)
from rules.core.notation import advantage, labels, limits
from rules.core.notation.comments import doubtful_stat, repeat_or_multiply
from rules.core.notation.cursor import Cursor
from rules.core.notation.pools import dice_at, read_pool
from rules.core.notation.steps import relation
from rules.core.notation.vocabulary import (
    DIVIDED,
    LETTER,
    MINUS,
    MINUSES,
    PLUS,
    RELATION,
    TIMES,
    WORD,
    pattern,
)
from rules.core.refusal import Refusal

_SPACE = pattern(r"\s*")
_SIGN = pattern(rf"\s*(?:(?P<plus>{PLUS})|{MINUS})\s*")
_DOUBLED_SIGN = pattern(r"\s*(?:\+\+|--)")
_PRODUCT = pattern(
    rf"\s*(?:(?P<floor>//)|(?P<over>{DIVIDED})|(?P<mod>%)|{TIMES}|[xх](?=\s*[\d(]))\s*"
)
_TRAILING_X = pattern(r"\s+[xх×](?P<n>\d+)(?![\w.])")
_RELATION = pattern(rf"\s*(?P<by>{RELATION})\s*")
_NUMBER = pattern(r"\d+(?:\.\d+)?|\.\d+")
_WORD = pattern(WORD)
_NEXT_WORD = pattern(rf"\s+(?P<word>{WORD})(?![\w'’]|-{LETTER})")
_OPEN = pattern(r"\(\s*")
_CLOSE = pattern(r"\s*\)")
_COMMA = pattern(r"\s*,")
_FIGURE = pattern(rf"[\s(+{MINUSES}]*\.?\d")
_NO_MORE_WORDS = pattern(rf"\s*(?:$|[^\w\s]|{PLUS}|{MINUS}|{TIMES}|{DIVIDED})")
_END = pattern(r"[\s.]*$")
# After a word, these dashes are spelling or punctuation: `MiG-3`, `dodge — 3 goblins`.
_DASH_IN_PROSE = pattern(rf"[{MINUSES}]|\s+[–—]\s|\s*%|\s*[xх]")


class Arithmetic:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.advantages: list[re.Match[str]] = []
        self.last_pool: Pool | None = None
        self.last: Leaf | Group | None = None
        self.depth = 0
        self.labels_in_words = False

    def expression(self) -> Expression:
        left = self._sum()
        found = self.cursor.peek(_RELATION)
        if not found or not self._is_operand(found.end()):
            return left
        self.cursor.at = found.end()
        return Operation(left=left, operator=relation(found["by"]), right=self._sum(leads=False))

    def _sum(self, *, leads: bool = True) -> Expression:
        left = self._product(leads)
        while sign := self._sign():
            leads = leads and isinstance(self.last, Pool) and self.last.success is not None
            left = Operation(left=left, operator=sign, right=self._product(leads))
        return left

    def _sign(self) -> Operator | None:
        cursor = self.cursor
        if self._is_unsigned_stat():
            return "+"
        found = cursor.peek(_SIGN)
        if not found or self._is_dash_before_words(found):
            return None
        if cursor.peek(_DOUBLED_SIGN):  # Some rollers add that to every die.
            raise cursor.unreadable()
        if not self._is_operand(found.end()):
            word = cursor.peek(_WORD, found.end())
            if cursor.names and word and len(word[0]) > 1:
                raise Refusal("dice-unknown-name", word=word[0])
            raise cursor.unreadable()
        cursor.at = found.end()
        return "+" if found["plus"] else "-"

    def _product(self, leads: bool) -> Expression:
        cursor = self.cursor
        left = self._signed(leads)
        while (found := cursor.peek(_PRODUCT)) and self._is_operand(found.end()):
            if self.last_pool and not self.depth and (times := cursor.peek(_TRAILING_X)):
                raise repeat_or_multiply(cursor, times, times["n"])
            cursor.at = found.end()
            sign: Operator = (
                "//" if found["floor"] else "/" if found["over"] else "%" if found["mod"] else "*"
            )
            left = Operation(left=left, operator=sign, right=self._signed(leads=False))
        return left

    def _signed(self, leads: bool) -> Expression:
        if found := self.cursor.take(_SIGN):
            self._descend()
            inner = self._signed(leads)
            self.depth -= 1
            return inner if found["plus"] else Negative(inner=inner)
        self.last = self._atom(leads)
        self._note_advantage()
        label = labels.read_bracketed(self.cursor) or self._label_in_words()
        self._note_advantage()
        self.last = self.last.but(label=label) if label else self.last
        return self.last

    def _atom(self, leads: bool) -> Leaf | Group:
        cursor = self.cursor
        cursor.take(_SPACE)
        if pool := read_pool(cursor, leads=leads):
            self.last_pool = pool
            return pool
        if number := cursor.take(_NUMBER):
            return limits.constant(number[0])
        if cursor.peek(_OPEN):
            return self._group()
        if (word := cursor.peek(_WORD)) and (name := cursor.name(word[0])):
            cursor.at = word.end()
            return Variable(name=name)
        raise cursor.unreadable()

    def _group(self) -> Group:
        cursor, start = self.cursor, self.cursor.at
        cursor.take(_OPEN)
        self._descend()
        inner = self.expression()
        self.depth -= 1
        if cursor.peek(_COMMA):
            raise Refusal("dice-set")
        if not cursor.take(_CLOSE):
            cursor.at = start
            raise cursor.unreadable()
        return Group(inner=inner)

    def _descend(self) -> None:
        self.depth += 1
        if self.depth > limits.MAX_DEPTH:
            raise Refusal("dice-too-deep", limit=limits.MAX_DEPTH)

    def _note_advantage(self) -> None:
        while self.last_pool and (found := self.cursor.take(advantage.AFTER_TERM)):
            self.advantages.append(found)

    def _label_in_words(self) -> str:
        """Words after the last term are a comment, unless other terms are labelled so."""
        cursor = self.cursor
        if self._is_unsigned_stat():
            return ""
        for label, end in labels.candidates(cursor):
            if self._continues(end) or (self.labels_in_words and cursor.peek(_END, end)):
                dice = None if isinstance(self.last, Variable) else self.last_pool
                if word := dice and doubtful_stat(cursor, label, dice):
                    raise cursor.doubt("stat", cursor.at, end, f"+{word}", f" [{label}]")
                cursor.at, self.labels_in_words = end, True
                return label
        return ""

    def _continues(self, at: int) -> bool:
        cursor = self.cursor
        if cursor.peek(_DASH_IN_PROSE, at):
            return False
        if found := cursor.peek(_SIGN, at):
            return self._is_operand(found.end()) and not self._is_dash_before_words(found)
        if found := cursor.peek(_PRODUCT, at) or cursor.peek(_RELATION, at):
            return bool(cursor.peek(_FIGURE, found.end()))
        return bool(self.depth and cursor.peek(_CLOSE, at))

    def _is_operand(self, at: int) -> bool:
        cursor = self.cursor
        while found := cursor.peek(_SIGN, at) or cursor.peek(_OPEN, at):
            at = found.end()
        word = cursor.peek(_WORD, at)
        return bool(
            cursor.peek(_NUMBER, at) or dice_at(cursor, at) or (word and cursor.name(word[0]))
        )

    def _is_unsigned_stat(self) -> bool:
        """`2d6 deft +1` adds it. In `2d6 friendly chat` and `2d6+1 deft` there is no telling."""
        cursor = self.cursor
        found = cursor.peek(_NEXT_WORD)
        if not (found and self.last_pool and self.last):
            return False
        if self.last.label or isinstance(self.last, Variable):
            return False
        word, after = found["word"], found.end()
        if not cursor.name(word):
            return False
        whole = cursor.name(word, whole=True)
        alone = cursor.peek(_NO_MORE_WORDS, after) or cursor.peek(advantage.AFTER_TERM, after)
        after_number = isinstance(self.last, Constant)
        if whole and alone and not (after_number or cursor.signed):
            return True
        only_names = after_number and not doubtful_stat(cursor, word, self.last_pool)
        if cursor.lenient or only_names or not (whole or alone):
            return False
        raise cursor.doubt(
            "stat", *found.span(), f"+{word}", f" [{word}]" if alone else f" # {word}"
        )

    def _is_dash_before_words(self, sign: re.Match[str]) -> bool:
        """In `2d6 — ловко ухожу` the dash is punctuation."""
        cursor = self.cursor
        if sign["plus"] or not (sign[0][0].isspace() and sign[0][-1].isspace()):
            return False
        if not self._is_operand(sign.end()):
            return True
        word = None if dice_at(cursor, sign.end()) else cursor.peek(_WORD, sign.end())
        return bool(word and _WORD.search(cursor.text, word.end(), cursor.end))
