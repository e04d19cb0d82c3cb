"""Taking changes back, as Luck and corrections do, while whatever has happened since stays."""

from dataclasses import replace

from rules.core.refusal import Refusal
from rules.kolmogorov.changes import (
    Afflicted,
    Change,
    ForwardGiven,
    Harmed,
    Moved,
    RatingChanged,
    Seated,
    Shaken,
    TrackChanged,
)
from rules.kolmogorov.party import Party


def take_back(party: Party, changes: tuple[Change, ...]) -> Party:
    after = party
    for change in reversed(changes):
        subject = change.foe if isinstance(change, Moved) else change.subject
        if subject.kind != "foe" or party.holds(subject):
            party.sheet(change.subject)  # Refuses if they have retired.
            after = _reverse(after, change)
    return replace(after, changes=party.changes)


def _reverse(party: Party, change: Change) -> Party:
    subject, key = change.subject, change.subject.id
    match change:
        case TrackChanged():
            party = party.shift(subject, change.track, change.before - change.after)
        case RatingChanged(value="level"):
            party = party.amend(key, level=change.before)
        case RatingChanged() if change.value != "level":
            sheet = party.sheet(subject).with_rating(change.value, change.before, party.book)
            party = party.put(subject, sheet)
        case Harmed():
            party = party.wound_foe(subject, -change.wounds)
        case Moved():
            party = party.place_one(key, change.foe.id, change.before)
        case Afflicted():
            party = party.afflict(subject, change.affliction, cleared=not change.cleared)
        case Seated() if party.holds(change.mech):
            party = party.seat(key, None if change.aboard else change.mech.id)
        case Shaken():
            character = party.characters[key]
            party = party.amend(
                key,
                shaken_by=tuple(hit for hit in character.shaken_by if hit != change.hit),
                shake_ups=tuple(hit for hit in character.shake_ups if hit != change.hit),
            )
        case ForwardGiven() if change.modifier in party.characters[key].forward:
            waiting = list(party.characters[key].forward)
            waiting.remove(change.modifier)
            party = party.amend(key, forward=tuple(waiting))
        case _:
            raise Refusal("cannot-take-back", name=subject.name)
    return party
