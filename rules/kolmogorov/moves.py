"""Making a move: who may, what is rolled, and what may be changed afterwards."""

from random import Random
from typing import TypeVar

from rules.core.dice import throw
from rules.core.refusal import Refusal
from rules.kolmogorov import arms, attacks, consequences, effects, harm
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Affliction, Move
from rules.kolmogorov.creation import require_offered
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Amendment, Play, Situation
from rules.kolmogorov.reversal import take_back
from rules.kolmogorov.rolls import Modifier, MoveRoll
from rules.kolmogorov.rulebook import SHAKE_UP, standard_rulebook
from rules.kolmogorov.terms import Band, Condition, Stat, Track

Kind = TypeVar("Kind", bound=effects.OnMoves)


def obstacle(party: Party, key: int, move: Move, *, asked: bool = False) -> Refusal | None:
    """Why a character cannot make a move now. A move that the GM asks for is always open."""
    character, conditions = party.characters[key], party.conditions(key)
    if asked:
        return None
    if move.withdrawn:
        return Refusal("move-withdrawn", move=move.name)
    if move.trait and move.trait not in character.traits:
        return Refusal("move-needs-trait", move=move.name, trait=party.book.traits[move.trait].name)
    if not move.reaction and (refusal := _incapacity(party, key, move)):
        return refusal
    if Condition.IN_WRECK in conditions and move.attack:
        return Refusal("move-requires", move=move.name, condition=Condition.NOT_IN_WRECK)
    for condition in move.requires:
        if condition not in conditions:
            return Refusal("move-requires", move=move.name, condition=condition)
    return None


def check_situation(move: Move, situation: Situation) -> None:
    if move.stat is None and (situation.stat or situation.modifiers or situation.might):
        raise Refusal("move-not-rolled", move=move.name)
    if move.stat == "any" and not situation.stat:
        raise Refusal("move-needs-stat", move=move.name)
    if not situation.asked and situation.stat and move.stat not in ("any", situation.stat):
        raise Refusal("move-has-stat", move=move.name)


def aim(party: Party, key: int, move: Move, target: Subject | None) -> Subject | None:
    """The move's target: the one named, if it is of the right kind, or the obvious one."""
    character = party.characters[key]
    if move.target is None:
        return target if target and target.kind == "foe" else None
    if move.target == "mech":
        own = character.aboard if character.aboard is not None else character.mech
        target = target or (None if own is None else party.mech(own))
        if target is None or target.kind != "mech":
            raise Refusal("move-needs-mech", move=move.name)
        return target
    target = target or party.character(key)
    if target.kind != "character" or (move.target == "ally" and target.id == key):
        raise Refusal("move-needs-ally", move=move.name)
    return target


def declare(
    party: Party, key: int, move: Move, situation: Situation, target: Subject | None
) -> Play:
    """A move with everything but its dice, or the refusal that making it would meet."""
    if refusal := obstacle(party, key, move, asked=situation.asked):
        raise refusal
    check_situation(move, situation)
    target = aim(party, key, move, target)
    if move.attack and target is None and party.standing and not situation.asked:
        target = attacks.only_foe(party)
    play = Play(
        move=move.id,
        house=None if move == standard_rulebook().moves.get(move.id) else move,
        actor=party.character(key),
        target=target,
        course=situation.course,
        overruled=bool(move.attack) and party.is_helpless(key),
        extra_picks=tuple(trait for trait, _ in _traits(party, key, move, effects.ExtraPick)),
        amplifiers=tuple(trait for trait, _ in _traits(party, key, move, effects.Amplify)),
    )
    faced = [play.foe] if play.foe else [*map(party.foe, party.standing)] if play.course else []
    if play.course:
        _check_course(party, play, faced)
    if move.attack and play.foe:
        arm = attacks.choose_arm(party, key, play.foe, situation, move)
        play = play.but(blow=attacks.blow_of(party, key, arm, play.foe, situation))
        if play.blow and not situation.anyway:
            most = max(result.dice for result in (move.full, move.partial) if result)
            attacks.require_harmful(party, play.blow.adding(most))
        earned = arms.modifiers(party, arm, faced[0])
        situation = situation.but(modifiers=(*earned, *situation.modifiers))
    might = max([situation.might, *(party.build(foe).might for foe in faced)])
    return play.but(roll=_roll(party, key, move, situation.but(might=might)) if move.stat else None)


def make_move(
    party: Party,
    key: int,
    move: Move,
    rng: Random,
    situation: Situation | None = None,
    target: Subject | None = None,
) -> tuple[Party, Play]:
    situation, character = situation or Situation(), party.characters[key]
    play, after = declare(party, key, move, situation, target), party
    if play.roll:
        play = play.but(roll=play.roll.but(faces=throw(2, 6, rng)))
        kept = (one for one in character.forward if _waits(one, move, situation))
        after = after.amend(key, forward=tuple(kept))
    if move.id == SHAKE_UP:
        after = after.amend(key, shake_ups=character.shake_ups[1:])
    arm = arms.at_hand(party, key)[play.blow.weapon] if play.blow else None
    if arm and arm.mech is not None:
        for track in arms.costs(arm):
            after = after.shift(party.mech(arm.mech), track, -1)
    return consequences.unfold(after, play.but(costs=after.since(party)), rng)


def pick(party: Party, play: Play, option: str, rng: Random) -> tuple[Party, Play]:
    """One of a result's options, or of a penetration's, if it can still be had."""
    play = consequences.reconsider(party, play)
    if play.lapsed:
        raise Refusal("move-lapsed")
    if play.blow and (gain := play.blow.offers.get(option)):
        return consequences.strike(party, play.but(blow=play.blow.gaining(gain)), rng)
    if option in play.picked or not play.options:
        raise Refusal("already-picked")
    if option in play.barred:
        raise Refusal("pick-impossible", option=play.rules.options[option].label)
    require_offered([option], play.options)
    play = play.but(picked=(*play.picked, option))
    party, play = consequences.apply(party, play, play.rules.options[option].effects)
    if play.options:
        play = consequences.with_bars(party, play)
    return consequences.strike(party, play, rng)


def press_luck(party: Party, play: Play, rng: Random) -> tuple[Party, Play]:
    """Spend Luck to make a roll 10+: what the worse result did is taken back first."""
    if play.roll is None or not play.luck_would_help:
        raise Refusal("luck-too-late")
    after = harm.spend_luck(take_back(party, play.changes), play.actor.id)
    if consequences.is_overtaken(after, play):
        raise Refusal("move-lapsed")
    play = play.but(roll=play.roll.but(lucky=True), changes=after.since(party))
    return consequences.unfold(after, play, rng)


def amend(
    party: Party, play: Play, amendment: Amendment, rng: Random, target: Subject | None = None
) -> tuple[Party, Play]:
    """Read the same dice again. A new outcome or target takes back what the old one did."""
    move, sheet = play.rules, party.sheet(play.actor)
    if play.roll is None and amendment != Amendment():
        raise Refusal("move-not-rolled", move=move.name)
    amended = play.but(target=aim(party, play.actor.id, move, target or play.target))
    if amended.foe and amended.foe != play.foe:
        amended = _against(take_back(party, play.changes), amended, amended.foe)
    roll = amended.roll
    if roll and amendment.stat:
        score = sheet.rating(amendment.stat, party.book)
        roll = roll.but(stat=amendment.stat, stat_value=score, stat_trait=None)
    for sign, amount in ((1, amendment.bonus), (-1, amendment.penalty)):
        if roll and amount is not None:
            # It replaces what was typed with the move; traits and help stand.
            kept = [m for m in roll.modifiers if not m.typed or m.amount * sign < 0]
            given = [Modifier(amount=sign * abs(amount), source="gm")] if amount else []
            roll = roll.but(modifiers=(*kept, *given))
    if roll and amendment.might is not None:
        roll = roll.but(might=amendment.might)
    amended = amended.but(roll=roll)
    if (amended.outcome, amended.target) == (play.outcome, play.target):
        return party, amended
    # Luck that was spent comes back with the rest, to be spent again or not.
    amended = amended.but(roll=roll and roll.but(lucky=False), changes=())
    party = take_back(party, play.changes)
    if move.limit == "hurt" and party.holds(play.patient):
        party = party.put(play.patient, party.sheet(play.patient).untended(move.id))
    return consequences.unfold(party, amended, rng)


def spend(party: Party, key: int, track: Track) -> Party:
    """Use up one Fuel, Ammo or charge of the mech that a character is in."""
    name, aboard = party.book.values[track].name, party.characters[key].aboard
    if aboard is None:
        raise Refusal("spend-on-foot")
    if not party.mechs[aboard].left(track, party.book):
        raise Refusal("spend-none-left", value=name)
    return party.shift(party.mech(aboard), track, -1)


def weapons_at_hand(party: Party, key: int, move: Move) -> tuple[str, ...]:
    """The weapons that suit an attack on somebody who is not on the field."""
    if not move.attack:
        return ()
    bands = {"melee": {Band.MELEE}, "ranged": {Band.NEAR, Band.FAR}}.get(move.attack, set())
    carried = dict.fromkeys(party.build(party.fighter(key)).weapons)
    return tuple(one for one in carried if bands & set(party.book.weapon(one).attack.bands))


def _incapacity(party: Party, key: int, move: Move) -> Refusal | None:
    """What leaves a character nothing but reactions."""
    character = party.characters[key]
    if Condition.DYING in party.conditions(key):
        return Refusal("move-dying")
    if character.shaken_by:
        return Refusal("move-shaken", owed=len(character.shake_ups))
    if character.shake_ups:
        return Refusal("shake-up-owed")
    for bearer in (party.character(key), party.fighter(key)):
        for affliction in party.afflictions(bearer):
            if affliction.downs and not _is_way_out(move, bearer, affliction):
                return Refusal(
                    "move-subdued", name=bearer.name, affliction=affliction.name, kind=bearer.kind
                )
    return None


def _is_way_out(move: Move, bearer: Subject, affliction: Affliction) -> bool:
    """The subdued can only wait to come round. A subdued mech can also be mended, or left."""
    clears = move.id in affliction.cleared_by
    if bearer.kind != "mech":
        return clears and move.target is None
    return (clears and move.target in (None, "mech")) or any(
        effect.do == "leave" for effect in move.effects
    )


def _waits(given: Modifier, move: Move, situation: Situation) -> bool:
    """What a comrade gave is not used up by a roll that is forced on its bearer."""
    wanted = situation.helped and given.amount > 0
    return bool(given.giver) and (situation.forced or move.reaction) and not wanted


def _check_course(party: Party, play: Play, foes: list[Subject]) -> None:
    key = play.actor.id
    if not foes:
        raise Refusal("no-foes")
    party.require_standing(foes[0])
    if refusal := arms.immobility(party, key, play.move):
        raise refusal
    bands = {party.distance(key, foe.id) for foe in foes}
    if all(band.shifted(play.course) is band for band in bands):
        raise Refusal("already-there", band=bands.pop())
    if abs(play.course) > 1:
        spend(party, key, Track.JUMP_JETS)  # Refuses without a charge.


def _against(party: Party, play: Play, foe: Subject) -> Play:
    """The play with another foe's might, and its size, agility and afflictions."""
    roll, blow = play.roll and play.roll.but(might=party.build(foe).might), play.blow
    if roll and blow:
        kept = (one for one in roll.modifiers if one.source not in ("tag", "affliction"))
        earned = arms.modifiers(party, arms.Arm(party.book.weapon(blow.weapon)), foe)
        roll = roll.but(modifiers=(*earned, *kept))
    return play.but(roll=roll, blow=blow and blow.at(party, foe))


def _traits(party: Party, key: int, move: Move, kind: type[Kind]) -> list[tuple[str, Kind]]:
    return [
        (trait, effect)
        for trait, effect in party.characters[key].trait_effects(party.book)
        if isinstance(effect, kind)
        and (not effect.moves or move.id in effect.moves)
        and (effect.when is None or effect.when in party.conditions(key))
    ]


def _roll(party: Party, key: int, move: Move, situation: Situation) -> MoveRoll:
    character = party.characters[key]

    def score(stat: Stat | None) -> int:
        return character.rating(stat, party.book) if stat else 0

    stat = situation.stat or (move.stat if isinstance(move.stat, Stat) else None)
    stat_trait = None
    if stat in (move.stat, None):  # A stat that was named on purpose stays.
        for trait, swap in _traits(party, key, move, effects.UseStat):
            if score(swap.stat) > score(stat):
                stat, stat_trait = swap.stat, trait
    bonuses = _traits(party, key, move, effects.Bonus)
    safety = _traits(party, key, move, effects.NeverMiss)
    return MoveRoll(
        faces=(),
        stat=stat,
        stat_value=score(stat),
        stat_trait=stat_trait,
        modifiers=(
            *(Modifier(amount=b.amount, source="trait", entry=trait) for trait, b in bonuses),
            *(one for one in character.forward if not _waits(one, move, situation)),
            *situation.modifiers,
        ),
        might=situation.might,
        safety_trait=safety[0][0] if safety else None,
    )
