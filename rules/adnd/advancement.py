"""Experience, and the levels that it brings."""

from random import Random

from rules.adnd import tables
from rules.adnd.handbook import handbook
from rules.adnd.priest import HIT_DIE, LAST_HIT_DIE, Priest
from rules.adnd.reading import MOST_EXPERIENCE
from rules.adnd.terms import HIEROPHANT, INITIATE, TOP_LEVEL
from rules.core.dice import throw
from rules.core.refusal import Refusal

BONUS_WISDOM = 16
BONUS_PERCENT = 10


def experience_bonus(priest: Priest, amount: int) -> int:
    """Only a wise cleric has one, and only on gains."""
    earns = priest.calling == "cleric" and priest.wisdom >= BONUS_WISDOM and amount > 0
    return amount * BONUS_PERCENT // 100 if earns else 0


def gain_experience(priest: Priest, amount: int, rng: Random) -> Priest:
    """Add or take away experience, with the levels that follow from it."""
    total = priest.experience + amount + experience_bonus(priest, amount)
    return with_experience(priest, total, rng)


def with_experience(priest: Priest, total: int, rng: Random) -> Priest:
    """A druid's levels from 12 to 16 come with seats and titles, not with experience alone."""
    if total > MOST_EXPERIENCE:
        raise Refusal("priest-experience-full")
    held_back = priest.calling == "druid" and priest.level < HIEROPHANT
    ceiling = max(priest.level, INITIATE) if held_back else TOP_LEVEL
    level = min(tables.level_for(priest.faith, total), ceiling)
    if priest.calling == "druid" and priest.level >= HIEROPHANT > level:
        level = min(level, INITIATE)  # A fallen hierophant has no seat to land on.
    return at_level(priest.but(experience=total), level, rng)


def at_level(priest: Priest, level: int, rng: Random) -> Priest:
    """Roll any hit dice that are owed, or let go of what a lower level cannot hold."""
    owed = min(level, LAST_HIT_DIE) - len(priest.hit_rolls)
    moved = priest.but(level=level, hit_rolls=priest.hit_rolls + throw(owed, HIT_DIE, rng))
    if level >= priest.level:
        return moved
    room = list(moved.slots)

    def fitting(spells: tuple[str, ...]) -> tuple[str, ...]:
        kept = []
        for key in spells:
            place = handbook().spells[key].level - 1
            if room[place]:
                room[place] -= 1
                kept.append(key)
        return tuple(kept)

    return moved.but(
        spent=fitting(moved.spent),  # First, or the fall would hand cast spells back.
        ready=fitting(moved.ready),
        wounds=min(moved.wounds, moved.most_hit_points - min(priest.hit_points, 1)),
        languages=moved.languages[: moved.language_slots],
    )
