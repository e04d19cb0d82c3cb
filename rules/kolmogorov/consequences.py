"""What a move's result and picks do, up to the blow that ends an attack."""

from random import Random

from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, effects, harm
from rules.kolmogorov.blows import Blow, Part
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Attack
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.terms import CHARACTER_TRACKS, Band, Outcome, Size, Track

Step = tuple[Party, Play]


def unfold(party: Party, play: Play, rng: Random) -> Step:
    """Apply a result, to a play that has none applied or has had it taken back."""
    blow = play.blow
    if blow:
        blow = blow.but(given=tuple(part for part in blow.given if part.source != "pick"))
        blow = blow.at(party, blow.target) if party.holds(blow.target) else blow
    play = play.but(blow=blow, picked=(), barred=(), damage=None, ripostes=(), covers=False)
    after = party if play.outcome is Outcome.MISS else _relieve(party, play)
    after, play = apply(after, _noting(play, party, after), play.result.effects)
    options = play.rules.options
    barred = [
        key
        for key in play.result.options
        if not all(_is_possible(after, play, effect) for effect in options[key].effects)
    ]
    return strike(after, play.but(barred=tuple(barred)), rng)


def apply(party: Party, play: Play, todo: tuple[effects.Effect, ...]) -> Step:
    after = party
    for effect in todo:
        play = _on_play(after, play, effect)
        after = _on_field(_on_sheets(after, play, effect), play, effect)
    return after, _noting(play, party, after)


def strike(party: Party, play: Play, rng: Random) -> Step:
    """Deal an attack's damage once its picks are made, pausing at a 4 that offers a choice."""
    blow = play.blow
    if not blow or play.outcome is Outcome.MISS or play.options:
        return party, play
    if not party.holds(blow.target):
        return party, play.but(blow=blow.but(choices=()))
    blow = blows.roll(party, blow, rng, asks=True)
    if blow.choices:
        return party, play.but(blow=blow)
    after, hit = harm.land(party, blow)
    return after, _noting(play, party, after).but(blow=blow, damage=hit.damage)


def _noting(play: Play, before: Party, after: Party) -> Play:
    return play.but(changes=play.changes + after.since(before))


def _relieve(party: Party, play: Play) -> Party:
    """Clear the afflictions that this move clears, from its patient or else from its maker."""
    patient = play.target if play.target and not play.foe else None
    for subject in [patient] if patient else {play.actor: 0, party.fighter(play.actor.id): 0}:
        for affliction in party.afflictions(subject):
            if play.move in affliction.cleared_by:
                party = party.afflict(subject, affliction.id, cleared=True)
    return party


def _on_play(party: Party, play: Play, effect: effects.Effect) -> Play:
    riposte = None
    match effect:
        case effects.Dice() if play.blow:
            given = (*play.blow.given, Part(dice=effect.amount, source="pick"))
            return play.but(blow=play.blow.but(given=given))
        case effects.Cover():
            return play.but(covers=True)
        case effects.Answer() if play.foe:
            riposte = arms.answer(party, play.foe.id, play.actor.id)
        case effects.Recoil():
            own = party.fighter(play.actor.id)
            size, attack = party.build(own).size, Attack(dice=effect.amount)
            weapon = f"{effect.amount}d6"
            riposte = Blow(
                attacker=own, target=own, weapon=weapon, attack=attack, sizes=(size, size)
            )
    return play.but(ripostes=(*play.ripostes, riposte)) if riposte else play


def _on_sheets(party: Party, play: Play, effect: effects.Effect) -> Party:
    match effect:
        case effects.Wound():
            return harm.wound(party, play.actor, effect.amount)
        case effects.Seat():
            return _seat(party, play, boarding=effect.do == "board")
        case effects.Restore() if subject := _reached(party, play, effect.on, effect.track):
            return party.restore(subject, effect.track)
        case effects.Shift() if subject := _reached(party, play, effect.on, effect.track):
            return party.shift(subject, effect.track, _amplified(play, effect))
        case effects.Forward() if subject := _reached(party, play, effect.on, None):
            giver = "" if subject.id == play.actor.id else play.actor.name
            given = Modifier(
                amount=_amplified(play, effect), source="move", entry=play.move, giver=giver
            )
            return party.give_forward(subject.id, given)
    return party


def _on_field(party: Party, play: Play, effect: effects.Effect) -> Party:
    match effect:
        case effects.Inflict():
            subject = party.fighter(play.actor.id) if effect.on == "self" else play.foe
            if (
                subject
                and party.holds(subject)
                and blows.can_afflict(party, subject, effect.affliction)
            ):
                return party.afflict(subject, effect.affliction)
        case effects.Course() if play.course:
            if abs(play.course) > 1:
                party = party.shift(party.fighter(play.actor.id), Track.JUMP_JETS, -1)
            return _on_field(party, play, effects.Distance(do="distance", by=play.course))
        case effects.Distance():
            for foe in _foes(party, play):
                for key in party.characters if effect.who == "foe" else [play.actor.id]:
                    band = _destination(party.distance(key, foe), effect)
                    party = (party.place_one if effect.who == "foe" else party.place)(
                        key, foe, band
                    )
    return party


def _is_possible(party: Party, play: Play, effect: effects.Effect) -> bool:
    """With no foe on the field the fight is in words alone, and the GM judges distance."""
    match effect:
        case effects.Shift() if effect.amount < 0 and effect.on != "target":
            payer = _reached(party, play, effect.on, effect.track)
            return bool(
                payer and party.sheet(payer).left(effect.track, party.book) >= -effect.amount
            )
        case effects.Answer() if play.foe:
            return arms.answer(party, play.foe.id, play.actor.id) is not None
        case effects.Inflict(on="foe") if play.foe and party.holds(play.foe):
            return blows.can_afflict(party, play.foe, effect.affliction)
        case effects.Distance(who="self", to=None):
            ranks = [
                party.distance(play.actor.id, foe).rank + effect.by for foe in _foes(party, play)
            ]
            room = not ranks or any(0 <= rank < len(Band) for rank in ranks)
            return room and _controls_distance(party, play)
    return True


def _controls_distance(party: Party, play: Play) -> bool:
    """§22: not while attacking the huge on foot, or anybody with a mech's weapon."""
    if play.course or arms.immobility(party, play.actor.id):
        return False
    if not play.blow or play.blow.sizes[0] is not Size.HUMAN:
        return True
    outsized = play.blow.sizes[1] in (Size.HUGE, Size.VERY_HUGE)
    return not (outsized or play.blow.weapon in party.book.systems)


def _foes(party: Party, play: Play) -> list[int]:
    return [key for key in party.standing if play.foe is None or key == play.foe.id]


def _destination(band: Band, effect: effects.Distance) -> Band:
    if effect.to is None:
        return band.shifted(effect.by)
    return effect.to if effect.to is Band.MELEE or effect.to.rank > band.rank else band


def _amplified(play: Play, effect: effects.Shift | effects.Forward) -> int:
    stronger = len(play.amplifiers) if effect.on == "target" else 0
    return effect.amount + (stronger if effect.amount > 0 else -stronger)


def _reached(party: Party, play: Play, on: effects.On, track: Track | None) -> Subject | None:
    """The sheet that an effect lands on, if there is one."""
    subject = play.target if on == "target" and play.target else play.actor
    party.sheet(subject)  # Refuses if it has been retired since the roll.
    if track is None or track in CHARACTER_TRACKS:
        return subject if subject.kind == "character" else None
    if subject.kind == "mech":
        return subject
    character = party.characters[subject.id]
    mech = character.mech if on == "own_mech" else character.aboard
    return None if mech is None else party.mech(mech)


def _seat(party: Party, play: Play, *, boarding: bool) -> Party:
    if not (boarding and play.target):
        return party.seat(play.actor.id, None)
    if not party.sheet(play.target).left(Track.HULL, party.book):
        raise Refusal("mech-wrecked", name=play.target.name)
    return party.seat(play.actor.id, play.target.id)
