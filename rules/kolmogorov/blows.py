"""One weapon against one target: how many dice, and what each 4 among them does (§3, §22, §25)."""

from random import Random
from typing import Literal, Self

from rules.core.dice import throw
from rules.core.model import Model
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Attack, Gain
from rules.kolmogorov.damage import MAX_DAMAGE_DICE, PENETRATING_FACE, size_dice
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import KNOCKED_DOWN
from rules.kolmogorov.terms import Size, Tag


class Part(Model):
    """Dice added to a weapon's own, or taken from them, and why."""

    dice: int
    source: Literal["size", "destructive", "non_lethal", "affliction", "pick", "penetration"]
    entry: str = ""


class Blow(Model):
    """It holds all that it needs of its weapon and attacker, which may change before it lands."""

    attacker: Subject
    target: Subject
    weapon: str
    attack: Attack
    sizes: tuple[Size, Size]
    on_structure: bool = False
    non_lethal: bool = False
    flat: bool = False
    """Its dice are the same whatever the sizes."""
    given: tuple[Part, ...] = ()
    """The parts that do not follow from its tags."""
    faces: tuple[int, ...] = ()
    """Every die thrown for it. A correction that needs fewer leaves the rest unread."""
    gains: tuple[Gain, ...] = ()
    """What each 4 has done so far."""
    choices: tuple[Gain, ...] = ()
    """What the next 4 may do, while the attacker has yet to say."""

    @property
    def tags(self) -> set[Tag]:
        return {*self.attack.tags, *(tag for gain in self.gains for tag in gain.tags)}

    @property
    def parts(self) -> list[Part]:
        by_size = 0 if self.flat else size_dice(*self.sizes, area=Tag.AREA in self.tags)
        parts = (
            Part(dice=by_size, source="size"),
            Part(
                dice=int(self.on_structure and Tag.DESTRUCTIVE in self.tags), source="destructive"
            ),
            *self.given,
            Part(dice=sum(gain.dice for gain in self.gains), source="penetration"),
        )
        return [part for part in parts if part.dice]

    @property
    def dice(self) -> int:
        return max(0, min(self.attack.dice + sum(one.dice for one in self.parts), MAX_DAMAGE_DICE))

    @property
    def shown(self) -> tuple[int, ...]:
        return self.faces[: self.dice]

    @property
    def piercing(self) -> int:
        return self.attack.piercing + sum(gain.piercing for gain in self.gains)

    @property
    def inflicted(self) -> list[str]:
        knocked = [KNOCKED_DOWN] if Tag.KNOCKDOWN in self.tags and self.dice else []
        return [*(gain.inflicts for gain in self.gains if gain.inflicts), *knocked]

    @property
    def offers(self) -> dict[str, Gain]:
        """The choices, under keys that count the 4, so that a second click settles no other."""
        return {f"{len(self.gains)}.{at}": gain for at, gain in enumerate(self.choices)}

    def gaining(self, gain: Gain) -> Self:
        return self.but(gains=(*self.gains, gain), choices=())

    def adding(self, dice: int) -> Self:
        """With dice that a move's result or a pick gives, or takes."""
        return self.but(given=(*self.given, Part(dice=dice, source="pick"))) if dice else self

    def at(self, party: Party, target: Subject) -> Self:
        """The same blow and dice at a target, with its penetrations to be settled afresh."""
        build = party.build(target)
        return self.but(
            target=target,
            sizes=(self.sizes[0], build.size),
            on_structure=build.nature == "structure",
            gains=(),
            choices=(),
        )


def aim(
    party: Party, attacker: Subject, key: str, target: Subject, *, non_lethal: bool | None = None
) -> Blow:
    """A blow with no dice thrown yet. It is lethal or not as its weapon is, unless that is said."""
    attack, size = party.book.weapon(key).attack, party.build(attacker).size
    spares = attack.non_lethal if non_lethal is None else non_lethal
    given = [Part(dice=-1, source="non_lethal")] if spares and not attack.non_lethal else []
    hampering = [one.id for one in party.afflictions(attacker) if one.hampers]
    given += [Part(dice=-1, source="affliction", entry=one) for one in hampering[:1]]
    blow = Blow(
        attacker=attacker,
        target=target,
        weapon=key,
        attack=attack,
        sizes=(size, size),
        non_lethal=spares,
        given=tuple(given),
    )
    return blow.at(party, target)


def bare(
    party: Party, attacker: Subject, dice: int, target: Subject, *, non_lethal: bool = False
) -> Blow:
    """Plain dice that no size changes: a collision's recoil, or what a Wide blow spills."""
    size = party.build(target).size
    return Blow(
        attacker=attacker,
        target=target,
        weapon=f"{dice}d6",
        attack=Attack(dice=dice, non_lethal=non_lethal),
        sizes=(size, size),
        non_lethal=non_lethal,
        flat=True,
    )


def roll(party: Party, blow: Blow, rng: Random, *, asks: bool = False) -> Blow:
    """Throw the dice and settle each 4, whose own dice may show more.

    If it `asks`, it stops at a 4 that offers a real choice; otherwise that takes the first.
    """
    while True:
        blow = blow.but(faces=blow.faces + throw(max(0, blow.dice - len(blow.faces)), 6, rng))
        if not blow.attack.on_four or len(blow.gains) >= blow.shown.count(PENETRATING_FACE):
            return blow
        gains = open_gains(party, blow)
        if asks and len(gains) > 1:
            return blow.but(choices=tuple(gains))
        blow = blow.gaining(gains[0])


def open_gains(party: Party, blow: Blow) -> list[Gain]:
    """What one more 4 could still do to this target; an empty gain if nothing."""
    gains = []
    for gain in blow.attack.on_four:
        key = gain.inflicts
        fresh = key and key not in blow.inflicted and can_afflict(party, blow.target, key)
        tags = tuple(tag for tag in gain.tags if tag not in blow.tags)
        gains.append(gain.but(inflicts=key if fresh else None, tags=tags))
    return [gain for gain in gains if gain != Gain()] or [Gain()]


def can_afflict(party: Party, target: Subject, key: str) -> bool:
    """A machine has no limb to cripple, and the unarmed have nothing to drop."""
    affliction, build = party.book.afflictions[key], party.build(target)
    mounts = {party.book.weapon(one).mount for one in build.weapons}
    return (
        key not in party.sheet(target).afflictions
        and (build.nature == "living" or not affliction.living_only)
        and affliction.disables in (None, *mounts)
        and not (key == KNOCKED_DOWN and build.nature == "structure")
    )
