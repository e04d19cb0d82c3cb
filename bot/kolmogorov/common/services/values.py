"""Stats and other numbers as options. Other games share these options, so they are typed text."""

from collections.abc import Sequence
from typing import TypeVar

from bot.core.views import Suggestion
from bot.kolmogorov.common.services.work import Work
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.kolmogorov.rulebook import standard_rulebook
from rules.kolmogorov.terms import Stat

V = TypeVar("V", bound=str)

_LEVEL = Text(en="Level", ru="Уровень")


def suggest(_: Work, typed: str, among: Sequence[str]) -> list[Suggestion]:
    found = search.ranked(typed, _spellings(among))
    return [Suggestion(str(key), "named", {"name": _name(key)}) for key in found]


def named(typed: str, among: Sequence[V]) -> V:
    if typed in among:
        return among[among.index(typed)]
    unknown = Refusal("value-unknown", typed=typed)
    return search.the_one(typed, _spellings(among), _name, unknown, abbreviated=True)


def stat(typed: str | None) -> Stat | None:
    return named(typed, tuple(Stat)) if typed else None


def _name(key: str) -> Text:
    names = {str(value): one.name for value, one in standard_rulebook().values.items()}
    return names.get(key, _LEVEL)


def _spellings(among: Sequence[V]) -> dict[V, tuple[str, ...]]:
    return {key: (str(key), *_name(key).both) for key in among}
