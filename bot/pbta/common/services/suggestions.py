"""What is offered while a command is typed."""

from collections.abc import Mapping

from bot.core.views import Suggestion
from bot.pbta.common.services.work import Work
from rules.core import search
from rules.core.text import Text
from rules.pbta.content import ANY_STAT, NO_STAT, Entry, Move
from rules.pbta.rulebook import spellings

_EDGES = {"": "named", " adv": "pbta-advantage", " dis": "pbta-disadvantage"}


def entries(typed: str, among: Mapping[str, Entry]) -> list[Suggestion]:
    found = search.ranked(typed, spellings(among))
    return [Suggestion(key, "named", {"name": among[key].name}) for key in found]


def moves(work: Work, typed: str, among: Mapping[str, Move]) -> list[Suggestion]:
    def suggestion(key: str) -> Suggestion:
        move = among[key]
        stats = [work.book.addable[one] for one in move.stat if one not in (ANY_STAT, NO_STAT)]
        return Suggestion(
            key, "pbta-move" if stats else "named", {"name": move.name, "stats": stats}
        )

    return [*map(suggestion, search.ranked(typed, spellings(among)))]


def stats(work: Work, typed: str, *, edges: bool = True) -> list[Suggestion]:
    """The stats, and after them each again with advantage and with disadvantage."""
    book = work.book
    names: dict[str, Text] = book.addable if typed.strip() else book.stats
    names = names | {NO_STAT: Text(en="No stat", ru="Без характеристики")}
    spelt = {key: [*name.both, key] for key, name in names.items()}
    found = search.ranked(typed, spelt) or search.ranked(typed.rpartition(" ")[0], spelt)
    return [
        Suggestion(key + edge, code, {"name": names[key]})
        for edge, code in _EDGES.items()
        for key in found
        if edges or not edge
    ]
