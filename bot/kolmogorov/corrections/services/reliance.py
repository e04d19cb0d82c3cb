"""What an entry's result depended on, so that undoing any of that undoes the entry too.

The fields are declared here, once, and the records come from the event's own subjects. Noting every
field that a service reads would chain each entry to all before it.
"""

from collections.abc import Iterator

from bot.campaign.common.tables import CampaignRecord
from bot.campaign.desks.stored import PresenceChanged
from bot.core.events import AnyEvent
from bot.db.patches import incidentally
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.stored import Corrected
from bot.kolmogorov.fights.stored import FieldChanged
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.stored.events import (
    Adjusted,
    DamageDealt,
    LeaveAsked,
    LuckSpent,
    MoveMade,
    OptionPicked,
    RollRequested,
    Spent,
    ThreatMade,
    ThreatMet,
)
from bot.kolmogorov.sheets.tables import CharacterRow, MechRow
from rules.kolmogorov import effects
from rules.kolmogorov.changes import Moved, Seated, Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.plays import Play
from rules.kolmogorov.threats import Threat, dodgers

TABLES: dict[str, type[CharacterRow | MechRow | FoeRow]] = {
    "character": CharacterRow,
    "mech": MechRow,
    "foe": FoeRow,
}
ABLE = "able"
"""No field, but the fact that an empty track was refilled: what follows may have needed that."""
UNBARRED = "unbarred"
"""Likewise, that the shaken were freed, or made the roll that they owed."""
HAMPERED = "hampered"
"""And that afflictions came or went, which may have cost their bearer's blow a die."""
RAISED = "raised"
"""And that a fallen foe or ally was healed, without which it could have dealt no blow."""

# What a sheet is made of, and so its stats, Armour and weapons.
_MAKE = ("body.adjustments", "body.stats", "body.traits", "body.items", "body.systems")
_BUILD = (*_MAKE, "body.gear")
_TO_ACT = (ABLE, "retired", "body.aboard", "body.afflictions")
_TO_ROLL = (*_MAKE, *_TO_ACT, "body.forward")
_TO_AIM = (*_BUILD, *_TO_ACT)
_WOUNDS = ("body.spent.breath", "body.spent.body", "body.spent.hull")
# How a hit falls depends on the wounds before it, even where it leaves them as they were.
_TO_BE_HIT = (*_TO_AIM, *_WOUNDS)
# The GM may edit a foe, so whatever concerns one needs it as it then was.
_OF_A_FOE = ("body.build", "body.ally")

Reading = tuple[Subject | None, tuple[str, ...]]


def note(work: Work, event: AnyEvent, channel_id: int) -> None:
    readings = list(_readings(work, event, channel_id))
    for subject, fields in readings:
        if subject and (row := _row(work, subject)):
            work.relies_on(row, *fields, *(_OF_A_FOE if subject.kind == "foe" else ()))
    scene = work.scene_in(channel_id) if readings else None
    if scene and scene.open:
        work.relies_on(scene, "open")


def _readings(work: Work, event: AnyEvent, channel_id: int) -> Iterator[Reading]:
    match event:
        case MoveMade() | OptionPicked() | LuckSpent() | Corrected():
            prompt = event.prompt
            rolled = isinstance(event, MoveMade)
            if prompt.kind == "move":
                yield from _of_play(work, prompt.play, rolled=rolled)
                yield from _of_choice(work, prompt.play, channel_id) if rolled else ()
                _note_passed_over(work, prompt.play, channel_id)
            else:
                yield from _of_hit(prompt.hit)
        case DamageDealt():
            yield from _of_hit(event.prompt.hit)
            yield from _of_answer(event.prompt.hit) if event.prompt.cause == "answer" else ()
            yield from _of_strike(event.prompt.hit) if event.prompt.cause == "attack" else ()
        case ThreatMade() | ThreatMet():
            yield from _of_threat(event.prompt.threat)
            made = isinstance(event, ThreatMade)
            yield from _of_helpless(work, event.prompt.threat, channel_id) if made else ()
        case RollRequested() | LeaveAsked():
            asking = (ABLE, UNBARRED) if isinstance(event, LeaveAsked) else ()
            yield event.prompt.character, ("retired", *asking)
            yield getattr(event.prompt, "target", None), ("retired",)
        case Spent():
            yield event.character, ("body.aboard",)
            yield from ((change.subject, _MAKE) for change in event.changes)
        case Adjusted():
            yield from ((change.subject, (*_BUILD, "retired")) for change in event.changes)
        case PresenceChanged():
            yield Subject(**dict(event.character)), ("retired",)
        case FieldChanged():
            yield from ((subject, ("retired",)) for subject in event.subjects)
            yield from _of_distances(work, event.subjects) if event.kind == "foe_moved" else ()


def _of_play(work: Work, play: Play, *, rolled: bool) -> Iterator[Reading]:
    actor = _row(work, play.actor)
    if not isinstance(actor, CharacterRow):
        return
    mech, own = (_mech(key) for key in (actor.body.aboard, actor.body.mech))
    yield play.actor, _TO_ROLL if rolled and play.roll else _TO_ACT
    yield mech, _TO_AIM if play.blow else _TO_ACT
    yield play.target, _TO_BE_HIT if play.damage else _TO_AIM if play.foe else _TO_ACT
    if play.blow or play.course:
        yield play.actor, ("body.distances", "body.gear") if play.blow else ("body.distances",)
    # With no target it moves against every foe, and leaves a distance to each on the sheet.
    yield from ((one.foe, (ABLE, "retired")) for one in play.changes if isinstance(one, Moved))
    if mech and any(isinstance(change, Seated) for change in play.changes):
        # Whoever boards a mech takes their distances from its crew.
        crew = (row for row in work.all(CharacterRow, retired=False) if row.body.aboard == mech.id)
        yield from ((Subject(**dict(row.reference)), ("body.distances",)) for row in crew)
    if play.rules.limit == "hurt":
        yield play.target, (f"body.tended.{play.move}", *_WOUNDS)
    traits = (effect for _, effect in actor.body.trait_effects(work.book))
    if rolled and any(_waits_on_wounds(effect, play) for effect in traits):
        yield play.actor, _WOUNDS
    picked = (effect for key in play.picked for effect in play.rules.options[key].effects)
    for effect in (*play.result.effects, *picked):
        # A track that is full, or empty, stays so and leaves no patch.
        if isinstance(effect, effects.Shift | effects.Restore):
            reached = {"target": [play.target], "own_mech": [own], "self": [play.actor, mech]}
            fields = (f"body.spent.{effect.track}", *_MAKE)
            yield from ((subject, fields) for subject in reached[effect.on])
        elif isinstance(effect, effects.Wound):
            yield from ((subject, (*_WOUNDS, *_BUILD)) for subject in (play.actor, mech))
        elif isinstance(effect, effects.Distance):
            yield play.actor, ("body.distances",)


def _of_choice(work: Work, play: Play, channel_id: int) -> Iterator[Reading]:
    """What let the move be made as it was."""
    if not play.rules.reaction:
        yield play.actor, (UNBARRED, "presence.benched")
    if (play.rules.attack or play.course) and not play.target:  # Who stands decides whom it meets.
        for row in work.all(FoeRow, channel_id=channel_id, retired=False):
            foe = Subject(kind="foe", id=row.id, name="")
            if row.body.ally:
                continue
            if row.body.is_down(work.book):
                yield foe, (*_WOUNDS, "body.afflictions")
            else:  # The mightiest of them is in the roll, even if it misses.
                yield foe, (ABLE, "retired")


def _note_passed_over(work: Work, play: Play, channel_id: int) -> None:
    """A move against every foe left out allies and the fallen. Their entrances do not matter."""
    shifts = any(isinstance(effect, effects.Distance) for effect in play.rules.effects)
    if not play.foe and (play.course or (shifts and play.picked)):
        with incidentally(work.session):
            for row in work.all(FoeRow, channel_id=channel_id, retired=False):
                if row.body.ally:
                    work.relies_on(row, "body.ally")
                elif row.body.is_down(work.book):
                    work.relies_on(row, *_WOUNDS, "body.afflictions")


def _of_distances(work: Work, foes: tuple[Subject, ...]) -> Iterator[Reading]:
    """A hussar who was at the new distance already has no patch."""
    fields = tuple(f"body.distances.{foe.id}" for foe in foes)
    for row in work.all(CharacterRow, retired=False):
        yield Subject(**dict(row.reference)), fields


def _of_answer(hit: Hit) -> Iterator[Reading]:
    """With no threat before it, the hit itself chose the foe's weapon and counted its dice."""
    yield hit.blow.attacker if hit.blow else None, (HAMPERED,)
    yield from ((victim, ("body.distances",)) for victim in hit.victims)


def _of_strike(hit: Hit) -> Iterator[Reading]:
    """Nor does any threat come before a blow between an ally and a foe."""
    if hit.blow and hit.target.kind == "foe":
        yield hit.blow.attacker, (RAISED, HAMPERED, "retired")


def _of_hit(hit: Hit) -> Iterator[Reading]:
    yield from ((subject, _TO_BE_HIT) for subject in (hit.target, *hit.victims))


def _of_threat(threat: Threat) -> Iterator[Reading]:
    yield threat.blow.attacker, _TO_ACT
    yield threat.blow.target, (ABLE, "retired", "body.afflictions")
    for subject in (*threat.victims, threat.shield):
        yield subject, (ABLE, "retired", "body.aboard", "body.distances")


def _of_helpless(work: Work, threat: Threat, channel_id: int) -> Iterator[Reading]:
    """Their wounds are why they were given no dodge."""
    if threat.stage != "open" and not dodgers(Roster.load(work, channel_id).party, threat):
        yield from ((one, _TO_BE_HIT) for one in (threat.blow.target, *threat.victims))


def _waits_on_wounds(effect: effects.TraitEffect, play: Play) -> bool:
    if not isinstance(effect, effects.OnMoves) or effect.when not in ("wounded", "breathless"):
        return False
    return not effect.moves or play.move in effect.moves


def _mech(key: int | None) -> Subject | None:
    return None if key is None else Subject(kind="mech", id=key, name="")


def _row(work: Work, subject: Subject) -> CampaignRecord | None:
    return work.session.get(TABLES[subject.kind], (work.require_campaign().id, subject.id))
