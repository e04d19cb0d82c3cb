"""Making a move: who may, what is rolled, and what its result does."""

from random import Random
from typing import TypeVar

from rules.core.dice import throw
from rules.core.model import Model
from rules.core.refusal import Refusal
from rules.kolmogorov import effects, harm
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.content import Move, Result
from rules.kolmogorov.creation import require_offered
from rules.kolmogorov.party import Party
from rules.kolmogorov.rolls import Modifier, MoveRoll
from rules.kolmogorov.rulebook import SHAKE_UP, Rulebook
from rules.kolmogorov.terms import CHARACTER_TRACKS, Band, Condition, Outcome, Stat, Track

Kind = TypeVar("Kind", bound=effects.OnMoves)


class Situation(Model):
    """What the table says about one roll, beyond what the sheet knows."""

    asked: bool = False
    """The GM called for the roll."""
    stat: Stat | None = None
    modifiers: tuple[Modifier, ...] = ()
    might: int = 0

    def with_players(self, own: "Situation") -> "Situation":
        """The GM's terms, with whatever the player adds to them."""
        return self.but(modifiers=self.modifiers + own.modifiers, might=max(self.might, own.might))


class Amendment(Model):
    """What the GM changes about a roll that has been made. None leaves a thing as it was."""

    stat: Stat | None = None
    bonus: int | None = None
    penalty: int | None = None
    might: int | None = None


class Play(Model):
    """A move that has been made."""

    move: str
    actor: Subject
    target: Subject | None = None
    roll: MoveRoll | None = None
    extra_picks: tuple[str, ...] = ()
    """The traits that each add a pick."""
    amplifiers: tuple[str, ...] = ()
    """The traits that each make its effect on the target stronger by one."""
    picked: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()

    @property
    def outcome(self) -> Outcome:
        return self.roll.outcome if self.roll else Outcome.FULL

    def result(self, book: Rulebook) -> Result:
        return book.moves[self.move].results[self.outcome]

    def picks_left(self, book: Rulebook) -> int:
        result = self.result(book)
        return min(result.picks + len(self.extra_picks), len(result.options)) - len(self.picked)

    @property
    def luck_would_help(self) -> bool:
        return self.outcome is not Outcome.FULL and not self.picked


def obstacle(party: Party, key: int, move: Move, *, asked: bool = False) -> Refusal | None:
    """Why a character cannot make a move now. A move that the GM asks for is always open."""
    character, conditions = party.characters[key], party.conditions(key)
    if asked:
        return None
    if move.trait and move.trait not in character.traits:
        return Refusal("move-needs-trait", move=move.name, trait=party.book.traits[move.trait].name)
    if Condition.DYING in conditions and not move.reaction:
        return Refusal("move-dying")
    if character.shaken_by and not move.reaction:
        return Refusal("move-shaken", owed=len(character.shake_ups))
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
        return None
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


def check_move(
    party: Party, key: int, move: Move, situation: Situation, target: Subject | None
) -> Subject | None:
    """Refuse unless the move can be made as described. Returns its target."""
    if refusal := obstacle(party, key, move, asked=situation.asked):
        raise refusal
    check_situation(move, situation)
    return aim(party, key, move, target)


def make_move(
    party: Party,
    key: int,
    move: Move,
    rng: Random,
    situation: Situation | None = None,
    target: Subject | None = None,
) -> tuple[Party, Play]:
    situation = situation or Situation()
    target = check_move(party, key, move, situation, target)
    play = Play(
        move=move.id,
        actor=party.character(key),
        target=target,
        roll=_roll(party, key, move, situation, rng) if move.stat else None,
        extra_picks=tuple(trait for trait, _ in _traits(party, key, move, effects.ExtraPick)),
        amplifiers=tuple(trait for trait, _ in _traits(party, key, move, effects.Amplify)),
    )
    if play.roll:
        party = party.amend(key, forward=())
    if move.id == SHAKE_UP:
        party = party.amend(key, shake_ups=party.characters[key].shake_ups[1:])
    return _apply(party, play, play.result(party.book).effects)


def pick(party: Party, play: Play, option: str) -> tuple[Party, Play]:
    if option in play.picked or not play.picks_left(party.book):
        raise Refusal("already-picked")
    require_offered([option], play.result(party.book).options)
    chosen = party.book.moves[play.move].options[option]
    return _apply(party, play.but(picked=(*play.picked, option)), chosen.effects)


def press_luck(party: Party, play: Play) -> tuple[Party, Play]:
    """Spend Luck to make a roll 10+: what the worse result did is taken back first."""
    if play.roll is None or not play.luck_would_help:
        raise Refusal("luck-too-late")
    after = harm.spend_luck(party.take_back(play.changes), play.actor.id)
    play = play.but(roll=play.roll.but(lucky=True), changes=after.since(party))
    return _apply(after, play, play.result(party.book).effects)


def amend(
    party: Party, play: Play, amendment: Amendment, target: Subject | None = None
) -> tuple[Party, Play]:
    """Read the same dice again. A new outcome or target takes back what the old one did."""
    move, roll = party.book.moves[play.move], play.roll
    if roll is None and amendment != Amendment():
        raise Refusal("move-not-rolled", move=move.name)
    if roll and amendment.stat:
        score = party.sheet(play.actor).rating(amendment.stat, party.book)
        roll = roll.but(stat=amendment.stat, stat_value=score, stat_trait=None)
    for sign, amount in ((1, amendment.bonus), (-1, amendment.penalty)):
        if roll and amount is not None:
            # It replaces what was typed with the move; traits and help stand.
            kept = [m for m in roll.modifiers if m.entry or m.amount * sign < 0]
            given = [Modifier(amount=sign * abs(amount), source="gm")] if amount else []
            roll = roll.but(modifiers=(*kept, *given))
    if roll and amendment.might is not None:
        roll = roll.but(might=amendment.might)
    party.sheet(play.actor)
    amended = play.but(roll=roll, target=aim(party, play.actor.id, move, target or play.target))
    if (amended.outcome, amended.target) == (play.outcome, play.target):
        return party, amended
    # Luck that was spent comes back with the rest, to be spent again or not.
    amended = amended.but(roll=roll and roll.but(lucky=False), picked=(), changes=())
    return _apply(party.take_back(play.changes), amended, amended.result(party.book).effects)


def spend(party: Party, key: int, track: Track) -> Party:
    """Use up one Fuel, Ammo or charge of the mech that a character is in."""
    name, aboard = party.book.values[track].name, party.characters[key].aboard
    if aboard is None:
        raise Refusal("spend-on-foot")
    if not party.mechs[aboard].left(track, party.book):
        raise Refusal("spend-none-left", value=name)
    return party.shift(party.mech(aboard), track, -1)


def weapons_at_hand(party: Party, key: int, move: Move) -> tuple[str, ...]:
    """The rulebook keys of the weapons with which a character could make this attack."""
    book, character = party.book, party.characters[key]
    if character.aboard is None:
        attacks = {f"items.{item}": book.items[item].attack for item in character.items}
    else:
        systems = party.mechs[character.aboard].systems
        attacks = {f"systems.{system}": book.systems[system].attack for system in systems}
    bands = {"melee": {Band.MELEE}, "ranged": {Band.NEAR, Band.FAR}, None: set()}[move.attack]
    return tuple(name for name, attack in attacks.items() if attack and bands & set(attack.bands))


def _traits(party: Party, key: int, move: Move, kind: type[Kind]) -> list[tuple[str, Kind]]:
    conditions = party.conditions(key)
    return [
        (trait, effect)
        for trait, effect in party.characters[key].trait_effects(party.book)
        if isinstance(effect, kind)
        and (not effect.moves or move.id in effect.moves)
        and (effect.when is None or effect.when in conditions)
    ]


def _roll(party: Party, key: int, move: Move, situation: Situation, rng: Random) -> MoveRoll:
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
        faces=throw(2, 6, rng),
        stat=stat,
        stat_value=score(stat),
        stat_trait=stat_trait,
        modifiers=(
            *(Modifier(amount=b.amount, source="trait", entry=trait) for trait, b in bonuses),
            *character.forward,
            *situation.modifiers,
        ),
        might=situation.might,
        safety_trait=safety[0][0] if safety else None,
    )


def _apply(party: Party, play: Play, todo: tuple[effects.Effect, ...]) -> tuple[Party, Play]:
    after = party
    for effect in todo:
        after = _apply_one(after, play, effect)
    return after, play.but(changes=play.changes + after.since(party))


def _apply_one(party: Party, play: Play, effect: effects.Effect) -> Party:
    if isinstance(effect, effects.Wound):
        return harm.wound(party, play.actor, effect.amount)
    if isinstance(effect, effects.Seat):
        return _seat(party, play, boarding=effect.do == "board")
    track = None if isinstance(effect, effects.Forward) else effect.track
    subject = _reached(party, play, effect.on, track)
    if subject is None:
        return party
    if isinstance(effect, effects.Restore):
        return party.restore(subject, effect.track)
    amount = effect.amount
    if effect.on == "target":
        amount += len(play.amplifiers) * (1 if amount > 0 else -1)
    if isinstance(effect, effects.Shift):
        return party.shift(subject, effect.track, amount)
    giver = "" if subject.id == play.actor.id else play.actor.name
    modifier = Modifier(amount=amount, source="move", entry=play.move, giver=giver)
    return party.give_forward(subject.id, modifier)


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
