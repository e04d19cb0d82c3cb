"""What has befallen a party, as steps that can be taken again with the same dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from rules.kolmogorov import blows, consequences, harm
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import (
    Afflicted,
    Change,
    ForwardGiven,
    Moved,
    RatingChanged,
    Seated,
    Subject,
    TrackChanged,
)
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.reversal import take_back
from rules.kolmogorov.rulebook import SHAKE_UP
from rules.kolmogorov.terms import ARMOUR


@dataclass(frozen=True)
class Landing:
    at: int
    """The number of its entry, as in every step."""
    hit: Hit
    aimed_at: int | None = None
    """When a foe took aim, which is when its afflictions counted."""


@dataclass(frozen=True)
class Moving:
    """A move, or one of its picks: others may have acted in between."""

    at: int
    number: int
    """The move's."""
    play: Play
    option: str | None = None
    lands: bool = False
    asked: bool = False
    beside: frozenset[int] = frozenset()
    """The entries on the same card. A shake-up answers a hit among them before any other."""


@dataclass(frozen=True)
class Ruling:
    """Changes that no dice made. A track moves by as much as it did, within its bounds."""

    at: int
    changes: tuple[Change, ...]
    exact: bool = False
    """Instead, the track is set to what it was set to."""


@dataclass(frozen=True)
class Remaking:
    """A sheet gets new traits, say, or loses its seat with its life."""

    at: int
    subject: Subject
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Freeing:
    at: int
    still_barring: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Premise:
    """It changes nothing, but could not have happened had its subject been otherwise."""

    at: int
    subject: Subject
    needs: Literal["standing", "evading", "dying", "wounds"]


Step = Landing | Moving | Ruling | Remaking | Freeing | Premise


def take(party: Party, step: Step, rng: Random) -> tuple[Party, Hit | None]:
    """Dice are thrown only where a blow now has more of them than it had."""
    party = replace(party, changes=())
    match step:
        case Landing() if not step.hit.shrugged_by:
            return _land(_as_found(party, step.hit), step, rng)
        case Moving():
            return _move(party, step, rng)
        case Ruling():
            party = _rule(party, step.changes, exact=step.exact)
        case Remaking():
            party = remake(party, step.subject, step.fields)
        case Freeing():
            party = harm.lift_bar(party, step.still_barring)
    return party, None


def remake(party: Party, subject: Subject, fields: Mapping[str, object]) -> Party:
    """Set fields of a sheet, given as JSON has them."""
    sheet = party.sheet(subject)
    return party.put(subject, sheet.model_validate({**dict(sheet), **fields}))


def retrace(party: Party, steps: Sequence[Step]) -> Party:
    """The party before some steps, as nearly as the changes on their cards can tell."""
    passed = set()
    for step in reversed(steps):
        if isinstance(step, Moving):
            if step.number in passed:
                continue
            passed.add(step.number)
        kept = (one for one in _changes(step) if not isinstance(one, ForwardGiven))
        party = take_back(party, tuple(kept))
    return party


def card_number(step: Step) -> int | None:
    """The number of the move or the hit that a step is part of."""
    if isinstance(step, Moving):
        return step.number
    return step.at if isinstance(step, Landing) else None


def subjects(step: Step) -> set[Subject]:
    """Everybody whom a step names."""
    named: list[Subject | None] = [change.subject for change in _changes(step)]
    if isinstance(step, Landing):
        hit = step.hit
        named += [hit.target, *hit.victims, hit.blow.attacker if hit.blow else None]
    elif isinstance(step, Moving):
        named += [step.play.actor, step.play.target]
    elif isinstance(step, Remaking | Premise):
        named.append(step.subject)
    return set(filter(None, named))


def _changes(step: Step) -> tuple[Change, ...]:
    if isinstance(step, Moving):
        return step.play.costs + step.play.changes
    if isinstance(step, Landing):
        return step.hit.changes
    return step.changes if isinstance(step, Ruling) else ()


def _as_found(party: Party, hit: Hit) -> Party:
    """The Armour and the crew that a hit met, which a new sheet or a death may have changed."""
    target = hit.target
    party = party.put(
        target, party.sheet(target).with_rating(ARMOUR, hit.damage.armour, party.book)
    )
    crew = {victim.id for victim in hit.victims}
    for key in party.characters:
        if key in crew:
            party = party.amend(key, aboard=target.id if target.kind == "mech" else None)
        elif target.kind == "mech" and key in party.crew(target.id):
            party = party.amend(key, aboard=None)
    return party


def _land(party: Party, step: Landing, rng: Random) -> tuple[Party, Hit]:
    hit, damage = step.hit, step.hit.damage
    if hit.blow:
        return harm.land(party, blows.roll(party, hit.blow.but(gains=()), rng), step.at)
    return harm.take_hit(party, hit.target, damage.faces, number=step.at, piercing=damage.piercing)


def _move(party: Party, step: Moving, rng: Random) -> tuple[Party, Hit | None]:
    play, key = step.play, step.play.actor.id
    unarmed = play.but(blow=None)  # Its blow already has the dice that its picks gave it.
    if step.at == step.number:
        if play.move == SHAKE_UP:
            owed = party.characters[key].shake_ups
            met = ([hit for hit in owed if hit in step.beside] or owed)[:1]
            party = party.amend(key, shake_ups=tuple(hit for hit in owed if hit not in met))
        party, _ = consequences.unfold(_rule(party, play.costs), unarmed, rng)
    if step.option:
        party, _ = consequences.apply(party, unarmed, play.rules.options[step.option].effects)
    if step.lands and play.blow:
        return harm.land(party, _settled(party, play.blow, rng))
    return party, None


def _settled(party: Party, blow: Blow, rng: Random) -> Blow:
    """Each 4 does what it did before if it still can, and otherwise the first thing that it can."""
    fresh = blow.but(gains=(), choices=())
    while (fresh := blows.roll(party, fresh, rng, asks=True)).choices:
        chosen = blow.gains[len(fresh.gains) :][:1]
        fresh = fresh.gaining(next((g for g in chosen if g in fresh.choices), fresh.choices[0]))
    return fresh


def _rule(party: Party, changes: tuple[Change, ...], *, exact: bool = False) -> Party:
    for change in changes:
        subject = change.subject
        match change:
            case TrackChanged():
                was = (
                    party.sheet(subject).left(change.track, party.book) if exact else change.before
                )
                party = party.shift(subject, change.track, change.after - was)
            case RatingChanged() if change.value != "level":
                sheet = party.sheet(subject).with_rating(change.value, change.after, party.book)
                party = party.put(subject, sheet)
            case Afflicted():
                party = party.afflict(subject, change.affliction, cleared=change.cleared)
            case Seated():
                party = party.amend(subject.id, aboard=change.mech.id if change.aboard else None)
            case Moved() if party.holds(change.foe):
                party = party.place_one(subject.id, change.foe.id, change.after)
    return party
