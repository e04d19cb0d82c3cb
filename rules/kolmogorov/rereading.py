"""What would have followed, had one move or hit been otherwise from the start.

The same steps are taken twice, side by side: with the entry as it was, and as it now is. Only what
differs between the two counts, so whatever the steps leave out of a campaign is never disturbed.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random

from rules.core.refusal import Refusal
from rules.kolmogorov import blows, harm, moves
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.injuries import WOUNDS, is_injury, other_than_injuries
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play, Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import AVOID_DANGER, SHAKE_UP
from rules.kolmogorov.steps import Landing, Moving, Premise, Step, card_number, take
from rules.kolmogorov.terms import Condition

Demand = tuple[int, int, str]
"""The entry that demands a move, the id of the character who owes it, and the move."""


class CannotStand(Refusal):
    """A later entry was made on the old result, and makes no sense after the new."""

    def __init__(self, number: int) -> None:
        super().__init__("reread-cannot-stand", number=number)
        self.number = number


@dataclass
class Course:
    """One way in which things go."""

    party: Party
    rng: Random
    results: dict[int, Hit | Play] = field(default_factory=dict)
    """By number. A play holds only its injuries."""
    owed: set[Demand] = field(default_factory=set)

    def take(self, step: Step) -> None:
        self.party, hit = take(self.party, step, self.rng)
        changes = self.party.changes
        if isinstance(step, Landing):
            self.results[step.at] = hit or step.hit
            self._demand(step.at, changes)
        elif isinstance(step, Moving):
            play = self.results.get(step.number, step.play.but(changes=()))
            play = play.but(changes=(*play.changes, *filter(is_injury, changes)))
            self.results[step.number] = play.but(blow=hit.blow, damage=hit.damage) if hit else play
            if step.at == step.number:
                self._answer(step.play)
            self._demand(step.number, changes)
        self.owed = {one for one in self.owed if self._is_due(one)}

    def _demand(self, number: int, changes: tuple[Change, ...]) -> None:
        self.owed |= {
            (number, who.id, move) for who, move in harm.reactions_due(self.party, changes)
        }

    def _answer(self, play: Play) -> None:
        met = sorted(one for one in self.owed if one[1:] == (play.actor.id, play.move))
        self.owed -= {*met[:1]}

    def _is_due(self, demand: Demand) -> bool:
        number, key, move = demand
        if move == SHAKE_UP:
            return number in self.party.characters[key].shake_ups
        return harm.is_still_due(self.party, self.party.character(key), move)


@dataclass(frozen=True)
class Rereading:
    was: Course
    now: Course

    @property
    def changed(self) -> list[int]:
        """The moves and hits that came out differently, or demand something else."""
        results = self.now.results.items()
        differing = {number for number, one in results if self.was.results.get(number) != one}
        return sorted(differing | {number for number, *_ in self.was.owed ^ self.now.owed})

    def touched(self, number: int) -> set[Subject]:
        """Whose injuries an entry changes in either course."""
        both = (course.results.get(number) for course in (self.was, self.now))
        return {change.subject for one in both if one for change in one.changes}

    def hit(self, number: int) -> Hit:
        hit = self.now.results[number]
        assert isinstance(hit, Hit)
        return hit

    def play(self, number: int, stored: Play) -> Play:
        """With its injuries as they now are, beside all else that it did."""
        play = self.now.results[number]
        assert isinstance(play, Play)
        return play.but(changes=other_than_injuries(stored.changes) + play.changes)


def party_before(party: Party, steps: Iterable[Step], number: int) -> Party:
    """The party as an entry found it."""
    course = Course(party, Random(0))
    for step in (one for one in steps if one.at < number):
        with suppress(Refusal):
            course.take(step)
    return replace(course.party, changes=())


def reread(
    party: Party, steps: Sequence[Step], revised: Landing | Moving, rng: Random
) -> Rereading:
    """Take the steps from `party` on, with `revised` in the place of the entry of its number."""
    # The old course needs no new dice, and must not use up the real ones.
    was, now = Course(party, Random(0)), Course(party, rng)
    times: list[int] = []
    pairs: list[tuple[Party, Party]] = []
    for step in sorted([*steps, revised], key=lambda step: step.at):
        times.append(step.at)
        pairs.append((was.party, now.party))
        if step is revised:
            now.take(step)
            continue
        try:
            was.take(step)
        except Refusal:
            continue  # Its subject has been erased, or the rules have changed since.
        if card_number(step) == revised.at:
            continue
        aimed = pairs[bisect_left(times, _aimed_at(step))]
        try:
            now.take(_in_new_light(step, pairs[-1], aimed))
        except Refusal:
            raise CannotStand(card_number(step) or step.at) from None
    return Rereading(was, now)


def _aimed_at(step: Step) -> int:
    return (step.aimed_at if isinstance(step, Landing) else card_number(step)) or step.at


def _in_new_light(step: Step, found: tuple[Party, Party], aimed: tuple[Party, Party]) -> Step:
    """A step as it is in the new course, given both as it found them and as it was aimed."""
    was, now = found
    stands = True
    if isinstance(step, Premise):
        stands = _fact(was, step) == _fact(now, step)
    elif isinstance(step, Landing):
        hit = step.hit
        stands = _seats(was, hit) == _seats(now, hit)
        if step.aimed_at and hit.blow and not hit.shrugged_by:
            stands &= not _newly_down(*aimed, hit.blow.attacker)
            step = replace(step, hit=hit.but(blow=_hampered(*aimed, hit.blow)))
    elif isinstance(step, Moving):
        blow = step.play.blow
        stands = not (step.lands and blow and _newly_down(was, now, blow.target))
        step = replace(step, play=_declared_again(*aimed, step))
    if not stands:
        raise CannotStand(step.at)
    return step


def _fact(party: Party, premise: Premise) -> object:
    subject = premise.subject
    match premise.needs:
        case "standing":
            return subject.id in party.able
        case "evading":
            return any(one.evades for one in party.afflictions(subject))
        case "dying":
            return Condition.DYING in party.conditions(subject.id)
    return [party.sheet(subject).left(track, party.book) for track in WOUNDS]


def _seats(party: Party, hit: Hit) -> tuple[Subject, ...]:
    return harm.victims(party, harm.struck(party, hit.target))


def _newly_down(was: Party, now: Party, foe: Subject) -> bool:
    return foe.kind == "foe" and foe.id in was.able and foe.id not in now.able


def _hampered(was: Party, now: Party, blow: Blow) -> Blow:
    """The blow with or without the die that its attacker's afflictions take from it."""
    old, new = (
        [part for part in aim.given if part.source == "affliction"]
        for aim in (blows.aim(one, blow.attacker, blow.weapon, blow.target) for one in (was, now))
    )
    kept = (part for part in blow.given if part.source != "affliction")
    return blow if old == new else blow.but(given=(*new, *kept))


def _declared_again(was: Party, now: Party, step: Moving) -> Play:
    """A move stands if it could still be made, and its dice still give the same outcome."""
    play, key = step.play, step.play.actor.id
    if (was.characters, was.mechs, was.foes) == (now.characters, now.mechs, now.foes):
        return play
    old, new = _declare(was, step), _declare(now, step)
    plights = (now.conditions(key) - was.conditions(key)) & {Condition.DYING, Condition.IN_WRECK}
    if (
        (isinstance(new, str) and new != old)
        or (plights and play.move == AVOID_DANGER)
        or was.fighter(key) != now.fighter(key)
    ):
        raise CannotStand(step.number)
    if play.roll and not isinstance(old, str) and not isinstance(new, str) and old != new:
        kept = (one for one in play.roll.modifiers if one not in old)
        play = play.but(roll=play.roll.but(modifiers=(*new, *kept)))
    if play.outcome is not step.play.outcome:
        raise CannotStand(step.number)
    return play.but(blow=_hampered(was, now, play.blow)) if play.blow else play


def _declare(party: Party, step: Moving) -> list[Modifier] | str:
    """The modifiers that injuries give a move, or the code of the refusal that it meets."""
    play = step.play
    situation = Situation(
        asked=step.asked,
        stat=play.roll.stat if play.roll and play.rules.stat == "any" else None,
        weapon=play.blow.weapon if play.blow else None,
        anyway=True,
        course=play.course,
    )
    try:
        roll = moves.declare(party, play.actor.id, play.rules, situation, play.target).roll
    except Refusal as refusal:
        return refusal.code
    return [
        one for one in (roll.modifiers if roll else ()) if one.source in ("trait", "affliction")
    ]
