"""What a blow or a spell does in the ring."""

from random import Random

from rules.adnd import tables
from rules.adnd.casting import roll_failure, spend
from rules.adnd.checks import Check, saving_throw
from rules.adnd.content import Tactic, roll
from rules.adnd.handbook import handbook
from rules.adnd.priest import heal, hurt
from rules.adnd.terms import Threat
from rules.duel.state import BOUND_TURNS, Deed, Ring


def needed_to_hit(ring: Ring, seat: int) -> int:
    thac0 = tables.level_row(ring.duellists[seat].druid.level).thac0
    return thac0 - ring.duellists[1 - seat].armour_class


def strike(ring: Ring, seat: int, rng: Random) -> tuple[Ring, Deed]:
    check = Check(face=rng.randint(1, 20), needed=needed_to_hit(ring, seat))
    deed = Deed(seat=seat, what="strike", check=check)
    if not check.passed:
        return ring, deed
    return _wound(
        ring, deed, Tactic(id="", kind="blast", dice=ring.duellists[seat].weapon_dice), rng
    )


def cast(ring: Ring, seat: int, spell: str, rng: Random) -> tuple[Ring, Deed]:
    tactic, rival = handbook().tactics[spell], ring.duellists[1 - seat]
    druid = spend(ring.duellists[seat].druid, handbook().spells[spell])
    ring, deed = ring.changed(seat, druid=druid), Deed(seat=seat, what=tactic.kind, spell=spell)
    if roll_failure(druid, rng)[1]:
        return ring, deed.but(what="fizzle")
    match tactic.kind:
        case "ward":
            return ring.changed(seat, ward=tactic.element), deed
        case "summon":
            return ring.changed(seat, summoned=spell), deed
        case "heal":
            rolled = roll(tactic.dice, rng)
            deed = deed.but(roll=rolled, amount=min(rolled.total, druid.wounds))
            return ring.changed(seat, druid=heal(druid, rolled.total)), deed
    save = saving_throw(rival.druid, Threat.SPELL, rng, tactic.element)
    deed = deed.but(check=save)
    if tactic.kind == "bind":
        return ring if save.passed else ring.changed(1 - seat, bound=BOUND_TURNS), deed
    return _wound(ring, deed, tactic, rng, halved=save.passed)


def harry(ring: Ring, seat: int, spell: str, rng: Random) -> tuple[Ring, Deed]:
    """What a druid has summoned attacks, with no save."""
    return _wound(ring, Deed(seat=seat, what="harry", spell=spell), handbook().tactics[spell], rng)


def _wound(
    ring: Ring, deed: Deed, tactic: Tactic, rng: Random, *, halved: bool = False
) -> tuple[Ring, Deed]:
    rival, rolled = ring.duellists[1 - deed.seat], roll(tactic.dice, rng)
    warded = rival.ward == tactic.element
    amount = rolled.total // 2 ** (halved + warded)
    ring = ring.changed(1 - deed.seat, druid=hurt(rival.druid, amount))
    return ring, deed.but(roll=rolled, amount=amount, warded=warded)
