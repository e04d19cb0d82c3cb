"""What a GM does to a sheet by decree: levels (§5), adjustments and conditions."""

import re
from collections.abc import Sequence
from typing import Literal

from rules.core.refusal import Refusal
from rules.kolmogorov import creation, harm
from rules.kolmogorov.changes import Change, RatingChanged, Subject, TrackChanged
from rules.kolmogorov.content import MAX_FOE_BODY, Affliction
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


def adjust_all(
    party: Party,
    subjects: Sequence[Subject],
    value: Value | Literal["level"],
    amount: str,
    *,
    maximum: bool,
) -> Party:
    """As `adjust`, but a track goes as far as it can, so that one empty tank stops nobody else.

    A sheet that stays as it was has a change all the same: it was ruled on.
    """
    after = party
    for subject in subjects:
        if isinstance(value, Track) and not maximum and has_value(subject, value):
            left = after.sheet(subject).left(value, party.book)
            after = charge(after, subject, value, left - _wanted(amount, left))
            continue
        now = _rating(after, subject, value) if has_value(subject, value) else None
        if now is not None and _wanted(amount, now) == now:
            same = RatingChanged(subject=subject, value=value, before=now, after=now)
            after = after.put(subject, after.sheet(subject), same)
        else:
            after = adjust(after, subject, value, amount, maximum=maximum)
    if all(map(is_idle, after.since(party))):
        raise Refusal("adjust-nobody")
    return after


def charge(party: Party, subject: Subject, track: Track, cost: int) -> Party:
    """Take from a track as far as it goes, with a change even if that is nowhere."""
    after, sheet = party.shift(subject, track, -cost), party.sheet(subject)
    if after is not party:
        return after
    left, most = sheet.left(track, party.book), sheet.rating(track, party.book)
    same = TrackChanged(subject=subject, track=track, before=left, after=left, maximum=most)
    return party.put(subject, sheet, same)


def is_idle(change: Change) -> bool:
    return isinstance(change, TrackChanged | RatingChanged) and change.before == change.after


def has_value(subject: Subject, value: Value | Literal["level"]) -> bool:
    return subject.kind == "character" if value == "level" else value in _VALUES[subject.kind]


def bearer(party: Party, subject: Subject, value: Value | Literal["level"]) -> Subject:
    """Whose number is meant: "Pyotr's Ammo" can only be his mech's."""
    if subject.kind != "character" or has_value(subject, value):
        return subject
    mech = party.characters[subject.id].mech
    return subject if mech is None else party.mech(mech)


def toggle_affliction(
    party: Party, subjects: Sequence[Subject], affliction: Affliction, *, clear: bool | None = None
) -> Party:
    """Put it on them all; or clear it, if they all bear it or that is what is asked.

    A pilot's affliction is their mech's, unless they bear it themselves or it needs flesh.
    """

    def bears(subject: Subject) -> bool:
        return affliction.id in party.sheet(subject).afflictions

    bearers = [
        one if bears(one) or affliction.living_only else harm.struck(party, one) for one in subjects
    ]
    after, cleared = party, all(map(bears, bearers)) if clear is None else clear
    for subject in bearers:
        after = after.afflict(subject, affliction.id, cleared=cleared)
    if after is party:
        raise Refusal("condition-unchanged", affliction=affliction.name, cleared=int(cleared))
    return after


def is_exact(amount: str) -> bool:
    """Whether an amount sets a value, where another would move it."""
    typed = _AMOUNT.fullmatch("".join(amount.split()))
    return bool(typed and (typed["set"] or not typed["sign"]))


def lowest_rating(value: Value) -> int:
    return -MAX_RATING if isinstance(value, Stat) else 0


def _rating(party: Party, subject: Subject, value: Value | Literal["level"]) -> int:
    if value == "level":
        return party.characters[subject.id].level
    return party.sheet(subject).rating(value, party.book)


def _read(amount: str, now: int) -> int:
    if (wanted := _wanted(amount, now)) == now:
        raise Refusal("adjust-unchanged", now=now)
    return wanted


def _wanted(amount: str, now: int) -> int:
    typed = _AMOUNT.fullmatch("".join(amount.split()))
    if not typed:
        raise Refusal("adjust-amount", typed=amount)
    number = int(typed["digits"]) * (-1 if typed["sign"] not in (None, "+") else 1)
    return number if is_exact(amount) else now + number
