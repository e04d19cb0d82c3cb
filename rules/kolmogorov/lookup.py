"""Finding the rulebook's entries by what a player typed."""

import re
from collections.abc import Mapping

from rules.core import search
from rules.core.refusal import Refusal
from rules.kolmogorov.content import Entry, Move
from rules.kolmogorov.rulebook import PLAIN_DICE, Rulebook, offered
from rules.kolmogorov.terms import Stat


def spellings(entries: Mapping[str, Entry]) -> dict[str, tuple[str, ...]]:
    return {key: (*entry.name.both, *entry.aliases) for key, entry in entries.items()}


def stat_spellings(book: Rulebook) -> dict[str, str]:
    stats = spellings({stat: book.values[stat] for stat in Stat})
    return {spelling: stat for stat, names in stats.items() for spelling in names}


def look_up(query: str, book: Rulebook, *, bestiary: bool = True) -> list[str]:
    """Keys of `book.entries()`: those named like the query, then those that mention it."""
    entries = {
        key: entry
        for key, entry in offered(book.entries()).items()
        if bestiary or not key.startswith("foes.")
    }
    if query in entries:
        return [query]
    # An entry's own name outranks the same word among another's aliases.
    names = {key: entry.name.both for key, entry in entries.items()}
    best = search.closest(query, spellings(entries))
    texts = {key: _texts(entry) for key, entry in entries.items()}
    found = [key for key in search.closest(query, names) if key in best]
    found += search.ranked(query, spellings(entries)) + search.mentioning(query, texts)
    return list(dict.fromkeys(found))


def find_move(typed: str, book: Rulebook) -> Move:
    if typed in book.moves:
        return book.moves[typed]
    return book.moves[_named(typed, offered(book.moves), Refusal("move-unknown", typed=typed))]


def find_entry(typed: str, entries: Mapping[str, Entry], kind: str) -> str:
    """The id of the one entry that is named. `kind` tells the refusal what was looked for."""
    if typed in entries:
        return typed
    return _named(typed, entries, Refusal("entry-unknown", typed=typed, kind=kind))


def find_weapon(typed: str, book: Rulebook) -> str:
    """Any weapon of the rulebook, or plain dice as people type them: `3d6`, `3к6`, `3`."""
    dice = re.fullmatch(r"(\d{1,2})(?:[dкдв]6)?", "".join(typed.lower().split()))
    if dice and PLAIN_DICE.fullmatch(f"{dice[1]}d6"):
        return f"{dice[1]}d6"
    return find_entry(typed, offered(book.armoury), "weapon")


def _named(typed: str, entries: Mapping[str, Entry], unknown: Refusal) -> str:
    return search.the_one(
        typed, spellings(entries), lambda key: entries[key].name, unknown, abbreviated=True
    )


def _texts(entry: Entry) -> list[str]:
    results = entry.results.values() if isinstance(entry, Move) else ()
    return [*entry.text.both, *(text for result in results for text in result.text.both)]
