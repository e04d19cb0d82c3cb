"""Preparing spells, casting them, and resting."""

from random import Random

from rules.adnd import tables
from rules.adnd.content import Spell, roll
from rules.adnd.handbook import handbook
from rules.adnd.priest import Priest, heal
from rules.adnd.staples import STAPLES
from rules.adnd.terms import SPELL_LEVELS, TOP_MINOR_SPELL, WISDOM_GATES
from rules.core.dice import Roll
from rules.core.model import Model
from rules.core.refusal import Refusal

HEALED_BY_A_DAY = 1  # 2nd edition's natural healing.


class Casting(Model):
    spell: str
    failure_roll: int | None = None
    """The d100 of a priest whose Wisdom lets spells fail."""
    failed: bool = False
    healing: Roll | None = None


def prepare(priest: Priest, spell: Spell, count: int = 1) -> Priest:
    _check_castable(priest, spell)
    free = priest.free_slots[spell.level - 1]
    if count > free:
        raise Refusal("priest-slots-full", rank=spell.level, free=free)
    return priest.but(ready=priest.ready + (spell.id,) * count)


def forget(priest: Priest, spell: Spell) -> Priest:
    """Free a slot. The day's choice stands once the first spell is cast."""
    if priest.spent:
        raise Refusal("priest-day-begun")
    return priest.but(ready=_without(priest, spell))


def fill_slots(priest: Priest) -> Priest:
    """Prepare the most useful spells in the free slots, and repeat those before any oddity."""
    castable, prepared = priest.castable, [*priest.ready, *priest.spent]
    for rank, free in zip(SPELL_LEVELS, priest.free_slots, strict=True):
        spells = [spell.id for spell in castable if spell.level == rank]
        offer = [key for key in STAPLES if key in spells] or spells
        for _ in range(free if offer else 0):
            prepared.append(min(offer, key=prepared.count))
    return priest.but(ready=(*priest.ready, *prepared[len(priest.ready) + len(priest.spent) :]))


def spend(priest: Priest, spell: Spell) -> Priest:
    if not priest.hit_points:
        raise Refusal("priest-down")
    return priest.but(ready=_without(priest, spell), spent=(*priest.spent, spell.id))


def cast(
    priest: Priest, spell: Spell, rng: Random, *, on_self: bool = False
) -> tuple[Priest, Casting]:
    priest = spend(priest, spell)
    failure_roll, failed = roll_failure(priest, rng)
    if failed:
        return priest, Casting(spell=spell.id, failure_roll=failure_roll, failed=True)
    healing = roll_healing(spell, rng)
    if on_self and spell.healing:
        amount = healing.total if healing else 0
        if spell.healing.kind == "temporary":
            priest = priest.but(temporary=max(priest.temporary, amount))
        else:
            priest = heal(priest, priest.wounds if spell.healing.kind == "full" else amount)
    return priest, Casting(spell=spell.id, failure_roll=failure_roll, healing=healing)


def roll_failure(priest: Priest, rng: Random) -> tuple[int | None, bool]:
    """The d100, if Wisdom is low enough to need one, and whether the spell fails."""
    chance = tables.wisdom_row(priest.wisdom).failure
    face = rng.randint(1, 100) if chance else None
    return face, face is not None and face <= chance


def roll_healing(spell: Spell, rng: Random) -> Roll | None:
    """None if the spell has no healing dice; `spell.healing.kind` says what the total counts."""
    return roll(spell.healing.dice, rng) if spell.healing and spell.healing.dice else None


def rest(priest: Priest, days: int = 1) -> Priest:
    """The same spells are prepared again."""
    rested = priest.but(ready=priest.ready + priest.spent, spent=(), temporary=0)
    return heal(rested, days * HEALED_BY_A_DAY)


def _check_castable(priest: Priest, spell: Spell) -> None:
    faith = priest.faith
    if not faith.grants(spell):
        spheres = [handbook().spheres[key].name for key in spell.spheres]
        code = "priest-sphere-minor" if set(spell.spheres) & set(faith.minor) else "priest-sphere"
        raise Refusal(
            code, spell=spell.title, faith=faith.name, spheres=spheres, limit=TOP_MINOR_SPELL
        )
    if priest.wisdom < (gate := WISDOM_GATES.get(spell.level, 0)):
        raise Refusal("priest-wisdom-gate", rank=spell.level, least=gate, score=priest.wisdom)
    if not priest.slots[spell.level - 1]:
        first = min(row.id for row in handbook().levels.values() if row.slots[spell.level - 1])
        raise Refusal("priest-spell-too-high", rank=spell.level, level=first)


def _without(priest: Priest, spell: Spell) -> tuple[str, ...]:
    if spell.id not in priest.ready:
        code = "priest-spell-spent" if spell.id in priest.spent else "priest-spell-unprepared"
        raise Refusal(code, spell=spell.title)
    at = priest.ready.index(spell.id)
    return priest.ready[:at] + priest.ready[at + 1 :]
