"""How two states of a party differ, in the terms that cards show."""

from collections import Counter
from collections.abc import Iterator

from rules.kolmogorov.changes import (
    Afflicted,
    Change,
    ForwardGiven,
    Moved,
    RatingChanged,
    Seated,
    Shaken,
    Subject,
    TrackChanged,
    Unshaken,
)
from rules.kolmogorov.party import Party
from rules.kolmogorov.terms import CHARACTER_VALUES, FOE_VALUES, MECH_VALUES, Track, Value


def differences(before: Party, after: Party) -> tuple[Change, ...]:
    """For the sheets that are in both, less what is hidden of foes."""
    found: list[Change] = []
    for key in (key for key in after.characters if key in before.characters):
        found += _numbers(before, after, after.character(key), CHARACTER_VALUES)
        found += _state(before, after, key)
    for key in (key for key in after.mechs if key in before.mechs):
        found += _numbers(before, after, after.mech(key), MECH_VALUES)
    for key in (key for key in after.foes if key in before.foes):
        foe, hidden = after.foe(key), before.foes[key].hidden or after.foes[key].hidden
        found += _numbers(before, after, foe, () if hidden else FOE_VALUES)
        for one in sorted(after.characters.keys() & before.characters.keys()):
            was, now = before.distance(one, key), after.distance(one, key)
            if was is not now:
                found.append(Moved(subject=after.character(one), foe=foe, before=was, after=now))
    return tuple(found)


def _numbers(
    before: Party, after: Party, who: Subject, values: tuple[Value, ...]
) -> Iterator[Change]:
    old, new, book = before.sheet(who), after.sheet(who), after.book
    for value in values:
        was, now = old.rating(value, book), new.rating(value, book)
        if was != now:
            yield RatingChanged(subject=who, value=value, before=was, after=now)
        if isinstance(value, Track) and old.spent.get(value) != new.spent.get(value):
            left = old.left(value, book), new.left(value, book)
            yield TrackChanged(subject=who, track=value, before=left[0], after=left[1], maximum=now)
    for key in sorted(set(old.afflictions) ^ set(new.afflictions)):
        yield Afflicted(subject=who, affliction=key, cleared=key in old.afflictions)


def _state(before: Party, after: Party, key: int) -> Iterator[Change]:
    old, new, who = before.characters[key], after.characters[key], after.character(key)
    if old.level != new.level:
        yield RatingChanged(subject=who, value="level", before=old.level, after=new.level)
    if old.aboard != new.aboard:
        mech = after.mech(new.aboard) if new.aboard else before.mech(old.aboard or 0)
        yield Seated(subject=who, mech=mech, aboard=new.aboard is not None)
    old_hits, new_hits = {*old.shaken_by, *old.shake_ups}, {*new.shaken_by, *new.shake_ups}
    if fresh := (set(new.shaken_by) - set(old.shaken_by)) or (new_hits - old_hits):
        yield Shaken(subject=who, hit=min(fresh))
    elif (old_hits and not new_hits) or (old.shaken_by and not new.shaken_by):
        yield Unshaken(subject=who)
    for modifier in (Counter(new.forward) - Counter(old.forward)).elements():
        yield ForwardGiven(subject=who, modifier=modifier)
    for modifier in (Counter(old.forward) - Counter(new.forward)).elements():
        yield ForwardGiven(subject=who, modifier=modifier, withdrawn=True)
