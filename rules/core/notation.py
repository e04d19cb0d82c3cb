"""Reading dice as people type them: `2к6 + ловко держусь`, `4D6kh3`, `2в6`.

Whatever might be arithmetic that we do not do is refused, never passed over as a comment: a roll
that quietly differs from the one meant is worse than no roll.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rules.core.dice import Dice, Named, Number, Sign, Term
from rules.core.refusal import Refusal
from rules.core.text import fold, other_layout

MAX_LENGTH = 300
MAX_TERMS = 20
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
_SHORTEST_ABBREVIATION = 3

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_PASTED_COMMAND = re.compile(r"\s*(?:[/!]r(?:oll)?\s+)?(?:dice:\s*)?", re.IGNORECASE)
_MINUS = r"\-−–—‐‑‒－"
_SIGN = re.compile(
    rf"\s*(?:(?P<plus>[+＋]|(?:plus|плюс)\b)|[{_MINUS}]|(?:minus|минус)\b)\s*", re.IGNORECASE
)
# d, д and к; the same keys in the other layout (в, l, r); and k, which looks like к.
_DICE = re.compile(
    r"(?:(?P<count>\d+)(?P<gap>\s*))?(?P<letter>[dдквlrk])\s*(?P<sides>\d+|%)", re.IGNORECASE
)
# лр, лд and л are kh, kl and k in the other layout.
_KEEP = re.compile(
    r"""\s*(?:keep\s*)?
        (?:(?P<lowest>kl|кл|лд|lowest|low|worst|худш[а-я]*)
          |kh|кх|лр|highest|high|best|лучш[а-я]*|keep|(?<!\s)[kкл])
        (?:\s*(?P<keep>\d+)|(?=\s*(?:$|[^\w\s]))|(?:(?<=k[hl])|(?<=к[хл])|(?<=л[рд]))\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER = re.compile(r"\d+")
# In the other layout ж, ю and б are punctuation: дружелюбно is lhe;tk.,yj.
_WORD = re.compile(r"[^\W\d_]+(?:(?:;|\.,)[^\W\d_]+)*")
_COMMENT = re.compile(rf"(?:$|\s+|[,.;:#](?!\d))[\s,.;:#{_MINUS}]*(?P<comment>.*)", re.DOTALL)
_ARITHMETIC = re.compile(
    r"[*×xх/÷^<>=(+]+\s*\d|[+＋=/]|[\d\s]+$|\d*[dдк]\d+\b|(?:k[hl]|d[hl]|adv|dis)\d*$",
    re.IGNORECASE,
)


class Notation(NamedTuple):
    terms: tuple[Term, ...]
    comment: str


def parse(text: str, names: Mapping[str, str] | None = None) -> Notation:
    """Split `text` into a sum and the comment after it. `names` maps spellings to named terms."""
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    reader = _Reader(_INVISIBLE.sub("", text).strip(), names or {})
    terms = reader.terms()
    if not any(isinstance(term, Dice) for term in terms):
        raise Refusal("dice-missing", typed=text)
    comment = reader.comment()
    _check_limits(terms)
    return Notation(terms, comment)


class _Reader:
    def __init__(self, text: str, names: Mapping[str, str]) -> None:
        self.text = text
        self.names = names
        self.at = 0

    def terms(self) -> tuple[Term, ...]:
        self._take(_PASTED_COMMAND)
        terms: list[Term] = []
        while (sign := self._take(_SIGN)) or not terms:
            term = self._term(-1 if sign and not sign["plus"] else 1)
            if terms and sign and self._is_dash_before_words(sign, term):
                self.at = sign.start()
                break
            if term is None:
                if terms:
                    raise self._unreadable(sign.start() if sign else self.at)
                break
            terms.append(term)
        return tuple(terms)

    def comment(self) -> str:
        tail = _COMMENT.match(self.text, self.at)
        if not tail or _ARITHMETIC.match(self.text[self.at :].lstrip()):
            raise Refusal("dice-unreadable", rest=self.text[self.at :].strip())
        return tail["comment"]

    def _term(self, sign: Sign) -> Term | None:
        if (dice := _DICE.match(self.text, self.at)) and not self._is_preposition(dice):
            self.at = dice.end()
            keep = self._take(_KEEP)
            return Dice(
                sign=sign,
                count=int(dice["count"] or 1),
                sides=100 if dice["sides"] == "%" else int(dice["sides"]),
                keep=int(keep["keep"] or 1) if keep else None,
                lowest=bool(keep and keep["lowest"]),
            )
        if number := self._take(_NUMBER):
            return Number(sign=sign, number=int(number[0]))
        if (word := _WORD.match(self.text, self.at)) and (name := self._name(word[0])):
            self.at = word.end()
            return Named(sign=sign, name=name)
        return None

    def _name(self, word: str) -> str | None:
        for typed in (fold(word), fold(other_layout(word))):
            found = {
                name for spelling, name in self.names.items() if fold(spelling).startswith(typed)
            }
            if len(found) == 1 and len(typed) >= _SHORTEST_ABBREVIATION:
                return found.pop()
        return None

    def _is_preposition(self, dice: re.Match[str]) -> bool:
        """In `2к6+1 к 5 утра` the second к is a word."""
        return bool(
            dice["gap"]
            and dice["letter"].lower() in "кв"
            and _DICE.search(self.text[: dice.start()])
            and _WORD.match(self.text[dice.end() :].lstrip())
        )

    def _is_dash_before_words(self, sign: re.Match[str], term: Term | None) -> bool:
        """In `2d6 — ловко ухожу` the dash is punctuation."""
        if sign["plus"] or not (sign[0][0].isspace() and sign[0][-1].isspace()):
            return False
        return term is None or (isinstance(term, Named) and bool(_WORD.search(self.text, self.at)))

    def _unreadable(self, start: int) -> Refusal:
        if self.names and (word := _WORD.match(self.text, self.at)) and len(word[0]) > 1:
            return Refusal("dice-unknown-name", word=word[0])
        return Refusal("dice-unreadable", rest=self.text[start:].strip())

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match


def _check_limits(terms: tuple[Term, ...]) -> None:
    if len(terms) > MAX_TERMS:
        raise Refusal("dice-too-many-terms", limit=MAX_TERMS)
    if any(isinstance(term, Number) and term.number > MAX_NUMBER for term in terms):
        raise Refusal("dice-number-too-large", limit=MAX_NUMBER)
    groups = [term for term in terms if isinstance(term, Dice)]
    if sum(dice.count for dice in groups) > MAX_DICE or not all(dice.count for dice in groups):
        raise Refusal("dice-count", limit=MAX_DICE)
    for dice in groups:
        if not 1 <= dice.sides <= MAX_SIDES:
            raise Refusal("dice-sides", limit=MAX_SIDES)
        if dice.keep is not None and not 1 <= dice.keep <= dice.count:
            raise Refusal("dice-keep", count=dice.count)
