"""Making a character's sheet from a playbook and a line of stats."""

import re

from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.pbta.content import GREATEST_BONUS, NUMBERS, Playbook
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import Sheet

_NUMBER = re.compile(r"(?<![\w.])([+-]?\s*\d{1,9})(?![\w]|\.\d)|(?<=[^\W\d])([+-]\d{1,9})\b")
_BETWEEN = " \t\n,;:=/|."


def read_stats(book: Rulebook, typed: str) -> dict[str, int]:
    """`Cool +1, Hard -1` or `+1 Cool, -1 Hard`; or a number for each stat, in their order."""
    parts = _NUMBER.split(re.sub("[−–—]", "-", typed))
    pairs = zip(parts[1::3], parts[2::3], strict=True)
    numbers = [int("".join((apart or joined).split())) for apart, joined in pairs]
    names = [words.strip(_BETWEEN) for words in parts[::3]]
    unreadable = Refusal("pbta-stats-unreadable", stats=list(book.stats.values()))
    if not any(names) and len(numbers) in (0, len(book.stats)):
        keys = list(book.stats)[: len(numbers)]
    elif (all(names[:-1]) and not names[-1]) or (all(names[1:]) and not names[0]):
        keys = [book.find_stat(name) for name in names if name]
    else:
        raise unreadable
    if len(set(keys)) != len(numbers) or not book.stats.keys() >= set(keys):
        raise unreadable
    if any(abs(number) > GREATEST_BONUS for number in numbers):
        raise Refusal("pbta-stats-bounds", most=GREATEST_BONUS)
    return dict(zip(keys, numbers, strict=True))


def write_stats(book: Rulebook, stats: dict[str, int], language: Language) -> str:
    return ", ".join(
        f"{book.stats[k][language]} {n:+}" for k, n in stats.items() if k in book.stats
    )


def begin(book: Rulebook, sheet: Sheet, playbook: str, typed: str) -> Sheet:
    """The stats that are typed are laid over the playbook's."""
    chosen = book.playbooks[playbook] if playbook else None
    stats = (
        dict.fromkeys(book.stats, 0) | (chosen.stats if chosen else {}) | read_stats(book, typed)
    )
    shared_out = book.stat_array and not (chosen and chosen.stats)
    if shared_out and sorted(stats.values()) != sorted(book.stat_array):
        raise Refusal("pbta-stat-array", numbers=[f"{one:+}" for one in book.stat_array])
    attributes = book.attributes_of(playbook).items()
    start = {f"track:{key}": one.default for key, one in attributes if one.type in NUMBERS}
    start |= {f"stat:{key}": number for key, number in stats.items()}
    return sheet.but(playbook=playbook, scores=start | (_granted(book, chosen) if chosen else {}))


def revise(book: Rulebook, sheet: Sheet, playbook: str, typed: str) -> Sheet:
    """In play, any stats will do. A new playbook adds its moves, and takes nothing away."""
    changed = {f"stat:{key}": number for key, number in read_stats(book, typed).items()}
    if playbook and playbook != sheet.playbook:
        changed |= {f"move:{key}": 1 for key in book.playbooks[playbook].moves}
    return sheet.but(playbook=playbook, scores=sheet.scores | changed)


def _granted(book: Rulebook, playbook: Playbook) -> dict[str, int]:
    granted = {f"move:{key}": 1 for key in playbook.moves}
    for key, number in playbook.tracks.items():
        granted[f"track:{key}"] = number
        if book.attributes[key].type == "Resource":
            granted[f"most:{key}"] = max(number, 0)
    return granted
