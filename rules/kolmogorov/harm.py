"""Damage landing on characters, mechs and foes (§3)."""

from collections.abc import Collection

from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.kolmogorov.blows import Blow, can_afflict
from rules.kolmogorov.changes import Change, Shaken, Subject, TrackChanged
from rules.kolmogorov.damage import Damage, read_damage
from rules.kolmogorov.party import Party
from rules.kolmogorov.reversal import take_back
from rules.kolmogorov.rulebook import ESCAPE_WRECK, FACE_DEATH, SHAKE_UP, SUBDUED
from rules.kolmogorov.terms import ARMOUR, Condition, Track

_PLIGHTS = {
    SHAKE_UP: Condition.OWES_SHAKE_UP,
    FACE_DEATH: Condition.DYING,
    ESCAPE_WRECK: Condition.IN_WRECK,
}


class Hit(Model):
    target: Subject
    damage: Damage
    victims: tuple[Subject, ...]
    """The character who was hit, or the mech's crew."""
    changes: tuple[Change, ...]
    blow: Blow | None = None
    """Absent for bare dice, such as a hazard's."""
    shrugged_by: Subject | None = None


def struck(party: Party, subject: Subject) -> Subject:
    """What a blow at `subject` lands on: a pilot's mech takes it for them."""
    party.sheet(subject)  # Refuses if it has left play.
    return party.fighter(subject.id) if subject.kind == "character" else subject


def victims(party: Party, target: Subject) -> tuple[Subject, ...]:
    if target.kind == "mech":
        return tuple(map(party.character, party.crew(target.id)))
    return (target,) if target.kind == "character" else ()


def endurance(party: Party, target: Subject) -> int:
    """The wounds that it takes to bring a target to Body 0 or Hull 0."""
    breathing = victims(party, target) if target.kind == "mech" else (target,)
    breath = sum(party.sheet(one).left(Track.BREATH, party.book) for one in breathing)
    last = Track.HULL if target.kind == "mech" else Track.BODY
    return breath + party.sheet(target).left(last, party.book)


def wound(party: Party, subject: Subject, wounds: int) -> Party:
    """Take Breath, which a crew pools, and then Body or Hull."""
    target = struck(party, subject)
    if target.kind == "foe":
        return party.wound_foe(target, wounds)
    for victim in victims(party, target):
        absorbed = min(wounds, party.sheet(victim).left(Track.BREATH, party.book))
        party = party.shift(victim, Track.BREATH, -absorbed)
        wounds -= absorbed
    return party.shift(target, Track.HULL if target.kind == "mech" else Track.BODY, -wounds)


def take_hit(
    party: Party, subject: Subject, faces: tuple[int, ...], *, number: int, piercing: int = 0
) -> tuple[Party, Hit]:
    """Land bare damage dice."""
    target = struck(party, subject)
    damage = read_damage(faces, party.sheet(target).rating(ARMOUR, party.book), piercing)
    return _hit(party, wound(party, target, damage.wounds), target, damage, number)


def land(party: Party, blow: Blow, number: int = 0) -> tuple[Party, Hit]:
    """Land a blow whose dice and penetrations are all settled."""
    target, after = blow.target, party
    damage = read_damage(blow.shown, party.build(target).armour, blow.piercing)
    for affliction in blow.inflicted:
        if can_afflict(party, target, affliction):
            after = after.afflict(target, affliction)
    wounds, left = damage.wounds, endurance(party, target)
    if blow.non_lethal and wounds and wounds >= left:
        after, wounds = after.afflict(target, SUBDUED), max(0, left - 1)
    after, hit = _hit(party, wound(after, target, wounds), target, damage, number)
    return after, hit.but(blow=blow)


def _hit(
    party: Party, after: Party, target: Subject, damage: Damage, number: int
) -> tuple[Party, Hit]:
    """A critical hit shakes every victim, even if nothing got through."""
    for victim in victims(party, target) if damage.critical else ():
        character = after.characters[victim.id]
        after = after.amend(
            victim.id,
            Shaken(subject=victim, hit=number),
            shaken_by=(*character.shaken_by, number),
            shake_ups=(*character.shake_ups, number),
        )
    hit = Hit(
        target=target, damage=damage, victims=victims(party, target), changes=after.since(party)
    )
    return after, hit


def reactions_due(party: Party, changes: tuple[Change, ...]) -> list[tuple[Subject, str]]:
    """The moves that these changes demand, and of whom."""
    due = []
    for change in changes:
        if isinstance(change, Shaken):
            due.append((change.subject, SHAKE_UP))
        elif isinstance(change, TrackChanged) and not change.after:
            move = {Track.BODY: FACE_DEATH, Track.HULL: ESCAPE_WRECK}.get(change.track)
            due.extend((victim, move) for victim in victims(party, change.subject) if move)
    return due


def is_still_due(party: Party, who: Subject, move: str) -> bool:
    """Whether a character is still in the plight that demanded a move."""
    return party.holds(who) and _PLIGHTS[move] in party.conditions(who.id)


def spend_luck(party: Party, key: int) -> Party:
    if not party.characters[key].left(Track.LUCK, party.book):
        raise Refusal("luck-none")
    return party.shift(party.character(key), Track.LUCK, -1)


def shrug_off(party: Party, hit: Hit, key: int) -> tuple[Party, Hit]:
    """Spend a victim's Luck to undo all that a hit did."""
    if hit.shrugged_by or not hit.changes:
        raise Refusal("luck-too-late")
    after = take_back(spend_luck(party, key), hit.changes)
    return after, hit.but(shrugged_by=party.character(key), changes=after.since(party))


def lift_bar(party: Party, still_barring: Collection[int] = ()) -> Party:
    """A masterpost frees the shaken, except from the hits in `still_barring`."""
    for key, character in party.characters.items():
        barring = tuple(hit for hit in character.shaken_by if hit in still_barring)
        party = party.amend(key, shaken_by=barring)
    return party
