"""Putting values into the bot's sentences."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate
from typing import Any, Generic

from typing_extensions import TypeVar

from bot.core.cards.markup import Markup, escape, shorten
from bot.core.cards.mentions import tappable
from bot.locales import translate
from rules.core.text import Language, Text

# What a user typed is repeated in refusals, and may have been pages long.
_LONGEST_VALUE = 300
_LONGEST_LIST = 900  # Fluent refuses a value of over 1,000 characters.


Book = TypeVar("Book", default=Any)


@dataclass(frozen=True)
class Speech(Generic[Book]):
    """A language, and the rulebook whose entries are named in it."""

    language: Language
    book: Book

    def __call__(self, key: str, /, **values: object) -> Markup:
        """A sentence as Markdown. Every value is escaped unless it is `Markup` already."""
        return Markup(tappable(self._format(key, values, escape)))

    def plain(self, key: str, /, **values: object) -> str:
        """A sentence for a label, a menu or a footer, where Discord reads no Markdown."""
        return self._format(key, values, str)

    def of(self, text: Text) -> Markup:
        return escape(text[self.language])

    def _format(self, key: str, values: dict[str, object], guard: Callable[[str], str]) -> str:
        words = {name: self._word(value, guard) for name, value in values.items()}
        return translate(self.language, key, words)

    def _word(self, value: object, guard: Callable[[str], str]) -> str | int:
        if isinstance(value, Enum):
            return str(value.value)
        if isinstance(value, int | Markup):
            return value
        if isinstance(value, list):
            items = [str(self._word(item, guard)) for item in value]
            fit = sum(end <= _LONGEST_LIST for end in accumulate(len(one) + 2 for one in items))
            return ", ".join(items[:fit] + ["…"] * (fit < len(items)))
        text = value[self.language] if isinstance(value, Text) else str(value)
        return str(guard(shorten(text, _LONGEST_VALUE)))
