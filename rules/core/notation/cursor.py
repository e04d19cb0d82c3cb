"""A place in what was typed, and the refusals that quote it."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from rules.core.refusal import Refusal
from rules.core.text import fold, other_layout

_SHORTEST_ABBREVIATION = 3

Doubt = Literal[
    "count", "explode", "once", "pool", "reroll", "repeat", "several", "sign", "stat",
    "unequal",
]  # fmt: skip


class Cursor:
    def __init__(
        self, text: str, names: Mapping[str, str], *, lenient: bool, signed: bool = False
    ) -> None:
        self.text = text
        self.names = names
        self.lenient = lenient
        """Take `2 d6` and `-d6` at their word, as a game's data means them."""
        self.signed = signed
        """A name is added only after a sign, since `2d6 HP` may well be a comment."""
        self.start = self.at = 0
        self.end = len(text)
        """`start` and `end` bound the roll that is being read."""

    @property
    def rest(self) -> str:
        return self.text[self.at : self.end]

    def peek(self, pattern: re.Pattern[str], at: int | None = None) -> re.Match[str] | None:
        return pattern.match(self.text, self.at if at is None else at, self.end)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := self.peek(pattern):
            self.at = match.end()
        return match

    def name(self, word: str, *, whole: bool = False) -> str | None:
        """The one variable that a word spells, or begins to."""
        for spelling, name in self._spellings:
            if spelling == fold(word):
                return name
        for typed in (fold(word), fold(other_layout(word))):
            found = {
                name
                for spelling, name in self._spellings
                if (spelling == typed if whole else spelling.startswith(typed))
            }
            if len(found) == 1 and len(typed) >= _SHORTEST_ABBREVIATION:
                return found.pop()
        return None

    @cached_property
    def _spellings(self) -> list[tuple[str, str]]:
        return [(fold(spelling), name) for spelling, name in self.names.items()]

    def respelt(self, start: int, end: int, new: str) -> str:
        """All that was typed, with one stretch replaced."""
        return f"{self.text[:start]}{new}{self.text[end:]}".strip()

    def doubt(self, kind: Doubt, start: int, end: int, first: str, second: str) -> Refusal:
        """A stretch can be read in two ways, and here is how to spell each."""
        return Refusal(
            "dice-ambiguous",
            kind=kind,
            first=self.respelt(start, end, first),
            second=self.respelt(start, end, second),
        )

    def unreadable(self) -> Refusal:
        return Refusal("dice-unreadable", rest=self.rest.strip() or self.text)
