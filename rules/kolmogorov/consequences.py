"""What a move's result and picks do, up to the blow that ends an attack."""

from itertools import product
from random import Random

from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, effects, harm
from rules.kolmogorov.changes import Subject, TrackChanged
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.rulebook import AVOID_DANGER
from rules.kolmogorov.terms import CHARACTER_TRACKS, Band, Outcome, Size, Track

Step = tuple[Party, Play]


def unfold(party: Party, play: Play, rng: Random) -> Step:
    """Apply a result, to a play that has none applied or has had it taken back."""
    blow, lapsed = play.blow, play.outcome is not Outcome.MISS and is_overtaken(party, play)
    if blow:
        blow = blow.but(given=tuple(part for part in blow.given if part.source != "pick"))
        blow = blow.at(party, blow.target) if party.holds(blow.target) else blow
    play = play.but(blow=blow, picked=(), barred=(), damage=None, ripostes=(), covers=False)
    play = play.but(lapsed=lapsed)
    if lapsed:
        return party, play
    after = _note_attempt(party, play)
    after = after if play.outcome is Outcome.MISS else _relieve(after, play)
    after, play = apply(after, _noting(play, party, after), play.result.effects)
    return strike(after, with_bars(after, play), rng)


def is_overtaken(party: Party, play: Play) -> bool:
    """Whether it is too late to finish a move. Reach and the weapon were judged at the roll."""
    key, blow = play.actor.id, play.blow
    if not party.holds(play.actor) or (blow and blow.target.id not in party.standing):
        return True
    if not blow or play.ripostes or play.overruled:  # Blows that are traded land together.
        return False
    return party.is_helpless(key) or not party.fighter(key).is_same(blow.attacker)


def reconsider(party: Party, play: Play) -> Play:
    """A move that waits for its player, with the choices that are open now."""
    if not play.awaits_player:
        return play
    if is_overtaken(party, play):
        return play.but(lapsed=True, blow=play.blow and play.blow.but(choices=()))
    now = with_bars(party, play)
    # Damage is rolled by a pick, so an attack is never left with none to make.
    return play if not play.options or (play.blow and not now.options) else now


def with_bars(party: Party, play: Play) -> Play:
    options = play.rules.options
    barred = (
        key
        for key in play.result.options
        if key not in play.picked
        and not all(_is_possible(party, play, effect) for effect in options[key].effects)
    )
    return play.but(barred=tuple(barred))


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


def _note_attempt(party: Party, play: Play) -> Party:
    if play.rules.limit != "hurt":
        return party
    sheet = party.sheet(play.patient)
    return party.put(play.patient, sheet.but(tended={**sheet.tended, play.move: sheet.wounds}))


def _relieve(party: Party, play: Play) -> Party:
    """Clear the afflictions that this move clears, from its patient or else from its maker."""
    patient = play.target if play.target and not play.foe else None
    if play.move == AVOID_DANGER and arms.stall(party, play.actor.id):
        return party  # A mech that cannot move wriggles out of nothing.
    for subject in [patient] if patient else {play.actor: 0, party.fighter(play.actor.id): 0}:
        for affliction in party.afflictions(subject):
            if play.move in affliction.cleared_by:
                party = party.afflict(subject, affliction.id, cleared=True)
    return party


def _on_play(party: Party, play: Play, effect: effects.Effect) -> Play:
    riposte = None
    match effect:
        case effects.Dice() if play.blow:
            return play.but(blow=play.blow.adding(effect.amount))
        case effects.Cover():
            return play.but(covers=True)
        case effects.Answer() if play.foe:
            riposte = arms.answer(party, play.foe.id, play.actor.id)
        case effects.Recoil():
            own = party.fighter(play.actor.id)
            riposte = blows.bare(party, own, effect.amount, own)
    return play.but(ripostes=(*play.ripostes, riposte)) if riposte else play


def _on_sheets(party: Party, play: Play, effect: effects.Effect) -> Party:
    match effect:
        case effects.Wound():
            return _wound(party, play.actor, effect)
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
        case effects.Course() if play.course and _can_move(party, play):
            fighter, by = party.fighter(play.actor.id), max(-1, min(play.course, 1))
            if by != play.course and party.sheet(fighter).left(Track.JUMP_JETS, party.book):
                party, by = party.shift(fighter, Track.JUMP_JETS, -1), play.course
            return _on_field(party, play, effects.Distance(do="distance", by=by))
        case effects.Distance(who="foe"):
            for foe, key in product(_yielding(party, play, effect), party.present):
                party = party.place_one(key, foe, _destination(party.distance(key, foe), effect))
        case effects.Distance():
            for foe in _foes(party, play):
                band = _destination(party.distance(play.actor.id, foe), effect)
                party = party.place(play.actor.id, foe, band)
    return party


def _is_possible(party: Party, play: Play, effect: effects.Effect) -> bool:
    """With no foe on the field the fight is in words alone, and the GM judges distance."""
    match effect:
        case (
            effects.Shift(on="target") | effects.Restore(on="target") | effects.Forward(on="target")
        ):
            return party.holds(play.patient)
        case effects.Shift() if effect.amount < 0:
            payer = _reached(party, play, effect.on, effect.track)
            return bool(
                payer and party.sheet(payer).left(effect.track, party.book) >= -effect.amount
            )
        case effects.Answer() if play.foe:
            return arms.answer(party, play.foe.id, play.actor.id) is not None
        case effects.Inflict():
            bearer = party.fighter(play.actor.id) if effect.on == "self" else play.foe
            return not bearer or (
                party.holds(bearer) and blows.can_afflict(party, bearer, effect.affliction)
            )
        case effects.Distance():
            return _can_shift(party, play, effect)
    return True


def _can_shift(party: Party, play: Play, effect: effects.Distance) -> bool:
    foes = _foes(party, play)
    if effect.who == "foe":
        return not foes or bool(_yielding(party, play, effect))
    if effect.to:  # An ejection throws even the helpless clear.
        return play.rules.reaction or _can_move(party, play)
    ranks = [party.distance(play.actor.id, foe).rank + effect.by for foe in foes]
    room = not ranks or any(0 <= rank < len(Band) for rank in ranks)
    return room and _controls_distance(party, play)


def _can_move(party: Party, play: Play) -> bool:
    """A move that has burnt the last of the Fuel still gets what it paid for."""
    key = play.actor.id
    paid = any(isinstance(one, TrackChanged) and one.track is Track.FUEL for one in play.changes)
    stalled = arms.stall(party, key) and not paid
    return not (stalled or party.is_helpless(key) or arms.hold(party, key))


def _controls_distance(party: Party, play: Play) -> bool:
    """§22: not while attacking the huge on foot, or anybody with a mech's weapon."""
    if play.course or not _can_move(party, play):
        return False
    if not play.blow or play.blow.sizes[0] is not Size.HUMAN:
        return True
    outsized = play.blow.sizes[1] in (Size.HUGE, Size.VERY_HUGE)
    return not (outsized or play.blow.weapon in party.book.systems)


def _foes(party: Party, play: Play) -> list[int]:
    return [key for key in party.standing if play.foe is None or key == play.foe.id]


def _yielding(party: Party, play: Play, effect: effects.Distance) -> list[int]:
    """The foes that an effect can move."""
    rooted = ("structure", "machine") if effect.by_fear else ("structure",)
    return [
        key
        for key in _foes(party, play)
        if party.foes[key].build.nature not in rooted
        and not any(one.holds for one in party.afflictions(party.foe(key)))
    ]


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


def _wound(party: Party, actor: Subject, effect: effects.Wound) -> Party:
    if not effect.personal:
        return harm.wound(party, actor, effect.amount)
    absorbed = min(effect.amount, party.sheet(actor).left(Track.BREATH, party.book))
    party = party.shift(actor, Track.BREATH, -absorbed)
    return party.shift(actor, Track.BODY, absorbed - effect.amount)


def _seat(party: Party, play: Play, *, boarding: bool) -> Party:
    if not (boarding and play.target):
        return party.seat(play.actor.id, None)
    if not party.sheet(play.target).left(Track.HULL, party.book):
        raise Refusal("mech-wrecked", name=play.target.name)
    return party.seat(play.actor.id, play.target.id)
