"""What a GM does to a sheet by decree: levels (§5) and adjustments."""

import re
from typing import Literal

from rules.core.refusal import Refusal
from rules.kolmogorov import creation
from rules.kolmogorov.changes import RatingChanged, Subject
from rules.kolmogorov.content import MAX_FOE_BODY
from rules.kolmogorov.party import Party
from rules.kolmogorov.terms import CHARACTER_VALUES, FOE_VALUES, MECH_VALUES, Stat, Track, Value

MAX_RATING = 20

_VALUES = {"character": CHARACTER_VALUES, "mech": MECH_VALUES, "foe": FOE_VALUES}
_AMOUNT = re.compile(r"(?P<set>=)?(?P<sign>[-+−–—])?(?P<digits>\d{1,6})")


def grant_level(party: Party, key: int) -> Party:
    """One more trait to choose, and Luck restored."""
    subject = party.character(key)
    party = set_level(party, subject, party.characters[key].level + 1)
    return party.restore(subject, Track.LUCK)


def set_level(party: Party, subject: Subject, level: int) -> Party:
    character = party.characters[subject.id]
    lowest = len(character.traits) - creation.STARTING_TRAITS + 1
    if not lowest <= level <= creation.MAX_LEVEL:
        raise Refusal("level-range", name=subject.name, low=lowest, high=creation.MAX_LEVEL)
    change = RatingChanged(subject=subject, value="level", before=character.level, after=level)
    return party.amend(subject.id, change, level=level)


def adjust(
    party: Party, subject: Subject, value: Value | Literal["level"], amount: str, *, maximum: bool
) -> Party:
    """Move a value by `+1` or `-2`, or set it to `3` or `=-1`. `maximum` means a track's."""
    if value == "level":
        if subject.kind != "character":
            raise Refusal("adjust-no-level")
        return set_level(party, subject, _read(amount, party.characters[subject.id].level))
    sheet, book, name = party.sheet(subject), party.book, party.book.values[value].name
    if value not in _VALUES[subject.kind]:
        raise Refusal("adjust-wrong-sheet", name=subject.name, value=name, kind=subject.kind)
    rating = sheet.rating(value, book)
    if isinstance(value, Track) and not maximum:
        left = sheet.left(value, book)
        wanted = _read(amount, left)
        if not 0 <= wanted <= rating:
            raise Refusal("adjust-track-range", value=name, wanted=wanted, high=rating)
        return party.shift(subject, value, wanted - left)
    wanted, lowest = _read(amount, rating), lowest_rating(value)
    highest = MAX_FOE_BODY if subject.kind == "foe" else MAX_RATING
    if not lowest <= wanted <= highest:
        raise Refusal("adjust-range", value=name, low=lowest, high=highest)
    change = RatingChanged(subject=subject, value=value, before=rating, after=wanted)
    return party.put(subject, sheet.with_rating(value, wanted, book), change)


def is_exact(amount: str) -> bool:
    """Whether an amount sets a value, where another would move it."""
    typed = _AMOUNT.fullmatch("".join(amount.split()))
    return bool(typed and (typed["set"] or not typed["sign"]))


def lowest_rating(value: Value) -> int:
    return -MAX_RATING if isinstance(value, Stat) else 0


def _read(amount: str, now: int) -> int:
    typed = _AMOUNT.fullmatch("".join(amount.split()))
    if not typed:
        raise Refusal("adjust-amount", typed=amount)
    number = int(typed["digits"]) * (-1 if typed["sign"] not in (None, "+") else 1)
    wanted = number if is_exact(amount) else now + number
    if wanted == now:
        raise Refusal("adjust-unchanged", now=now)
    return wanted
