"""Making a character's sheet from a playbook and a line of stats."""

import re

from rules.core.dice.expressions import pools
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.pbta.content import GREATEST_BONUS, NUMBERS, Playbook
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import Sheet

_NUMBER = re.compile(r"(?<![\w.])([+-]?\s*\d{1,9})(?![\w]|\.\d)|(?<=[^\W\d])([+-]\d{1,9})\b")
_SCORE = re.compile(r"(?<!\d)\+?\d{1,2} ?\( ?([+-]\d|0) ?\)")
_BETWEEN = " \t\n,;:=/|.·•"
_LEAST_SCORE = 8


def read_stats(book: Rulebook, typed: str, was: dict[str, int] | None = None) -> dict[str, int]:
    """`Cool +1, Hard -1`, `+1 Cool` or `STR 16 (+2)`; or a number for each stat, in their order."""
    parts = _NUMBER.split(_SCORE.sub(r" \1 ", re.sub("[−–—]", "-", typed)))
    pairs = zip(parts[1::3], parts[2::3], strict=True)
    numbers = [int("".join((apart or joined).split())) for apart, joined in pairs]
    names = [words.strip(_BETWEEN) for words in parts[::3]]
    unreadable = Refusal("pbta-stats-unreadable", stats=list(book.stats.values()))
    if not any(names) and len(numbers) in (0, len(book.stats)):
        keys = list(book.stats)[: len(numbers)]
    elif (all(names[:-1]) and not names[-1]) or (all(names[1:]) and not names[0]):
        keys = [_stat(book, name) for name in names if name]
    else:
        raise unreadable
    if len(set(keys)) != len(numbers):
        raise unreadable
    if any(abs(number) > GREATEST_BONUS for number in numbers):
        raise Refusal("pbta-stats-bounds", most=GREATEST_BONUS)
    stats = dict(zip(keys, numbers, strict=True))
    for key, number in stats.items():
        if _is_score(book, number) and number != (was or {}).get(key):
            raise Refusal("pbta-stat-score", name=book.stats[key], number=number)
    return stats


def _stat(book: Rulebook, typed: str) -> str:
    if (key := book.find_stat(typed)) not in book.stats:
        raise Refusal("pbta-not-a-stat", typed=typed, stats=list(book.stats.values()))
    return key


def _is_score(book: Rulebook, number: int) -> bool:
    """Such as the 16 of `STR 16`: added to a roll, it would outweigh a whole die."""
    is_large = all(number > len(pool.faces) for pool in pools(book.dice))
    return is_large and number >= _LEAST_SCORE and number not in book.stat_array


def write_stats(book: Rulebook, stats: dict[str, int], language: Language) -> str:
    return ", ".join(
        f"{book.stats[k][language]} {n:+}" for k, n in stats.items() if k in book.stats
    )


def begin(book: Rulebook, sheet: Sheet, playbook: str, typed: str) -> Sheet:
    """The stats that are typed are laid over the playbook's."""
    chosen = book.playbooks[playbook] if playbook else None
    stats = dict.fromkeys(book.stats, 0) | (chosen.stats if chosen else {})
    stats |= read_stats(book, typed, stats)
    shared_out = book.stat_array and not (chosen and chosen.stats)
    if shared_out and sorted(stats.values()) != sorted(book.stat_array):
        raise Refusal("pbta-stat-array", numbers=[f"{one:+}" for one in book.stat_array])
    attributes = book.attributes_of(playbook).items()
    start = {f"track:{key}": one.default for key, one in attributes if one.type in NUMBERS}
    start |= {f"stat:{key}": number for key, number in stats.items()}
    return sheet.but(playbook=playbook, scores=start | (_granted(book, chosen) if chosen else {}))


def revise(book: Rulebook, sheet: Sheet, playbook: str, typed: str) -> Sheet:
    """In play, any stats will do. A new playbook adds its moves, and takes nothing away."""
    was = {key: sheet.scores.get(f"stat:{key}", 0) for key in book.stats}
    stats = read_stats(book, typed, was)
    changed = {f"stat:{key}": number for key, number in stats.items()}
    if playbook and playbook != sheet.playbook:
        chosen = book.playbooks[playbook]
        changed |= {f"move:{key}": 1 for key in chosen.moves}
        if not sheet.playbook:  # Playbooks are often written after the first characters.
            changed |= _granted(book, _for_blanks(book, sheet, chosen))
            if not any((was | stats).values()):
                changed |= {f"stat:{key}": number for key, number in chosen.stats.items()}
    return sheet.but(playbook=playbook, scores=sheet.scores | changed)


def _for_blanks(book: Rulebook, sheet: Sheet, playbook: Playbook) -> Playbook:
    """With only those tracks that play has not touched."""

    def is_blank(key: str) -> bool:
        start = book.attributes[key].default
        now = sheet.scores.get(f"track:{key}", start)
        return now == start and f"most:{key}" not in sheet.scores

    return playbook.but(tracks={k: n for k, n in playbook.tracks.items() if is_blank(k)})


def _granted(book: Rulebook, playbook: Playbook) -> dict[str, int]:
    granted = {f"move:{key}": 1 for key in playbook.moves}
    for key, number in playbook.tracks.items():
        granted[f"track:{key}"] = number
        if book.attributes[key].type == "Resource":
            granted[f"most:{key}"] = max(number, 0)
    return granted
