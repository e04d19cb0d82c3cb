"""The day's trial, by which a druid of the circle earns experience. These rules are ours.

Each way gives up something that another offers: patience prepares a later daring, daring earns
most on the right day, and a rite trades experience for strength in the next duel.
"""

from random import Random
from typing import Literal

from rules.adnd import tables
from rules.adnd.advancement import gain_experience
from rules.adnd.casting import spend
from rules.adnd.checks import Check
from rules.adnd.circle import attendants
from rules.adnd.content import Trial, roll
from rules.adnd.handbook import handbook
from rules.adnd.priest import hurt
from rules.adnd.terms import DRUID, INITIATE, TOP_LEVEL
from rules.adnd.world import World
from rules.core.model import Model
from rules.core.refusal import Refusal

Way = Literal["patience", "daring", "rite"]

SHARES: dict[Way, tuple[int, int]] = {"patience": (3, 3), "daring": (8, 0), "rite": (4, 1)}
"""What each way earns on a success and on a failure."""
SHARES_IN_INITIATE_LEVEL = 12
SHARES_IN_LEVEL = 24
DARING_NEEDS = 18  # d20 + half the ability: one in five with a score of 3, three in five with 18.
RITE_NEEDS = 11  # d20 + the spell's level.
INSIGHT_BONUS = 2
MOST_INSIGHT = 3
MOST_FAVOURS = 3
_STRIDE = 5  # It shares no factor with the number of trials, so each comes round in turn.


class Offer(Model):
    """One way through a trial, with all that is at stake."""

    way: Way
    reward: int
    consolation: int
    bonus: int = 0
    needed: int | None = None
    spell: str | None = None
    harm: str | None = None

    @property
    def percent(self) -> int:
        return 100 if self.needed is None else 5 * min(20, max(0, 21 + self.bonus - self.needed))


class Attempt(Model):
    trial: str
    offer: Offer
    check: Check | None
    gained: int
    wounds: int
    insight: int = 0
    """How much the druid has after it, if it gave some. So too for `favours`."""
    favours: int = 0


def trial_of(world: World, key: int) -> Trial:
    if world.standings[key].tried_on == world.day:
        raise Refusal("circle-tried-today", dawn=world.next_dawn)
    return trial_on(world.day, key)


def trial_on(day: int, key: int) -> Trial:
    trials = list(handbook().trials.values())
    return trials[(day * _STRIDE + key) % len(trials)]


def reward(level: int, shares: int) -> int:
    level = min(level, TOP_LEVEL - 1)
    span = tables.experience_for("druid", level + 1) - tables.experience_for("druid", level)
    return span * shares // (SHARES_IN_INITIATE_LEVEL if level <= INITIATE else SHARES_IN_LEVEL)


def days_to_challenge(experience: int) -> int:
    """How many trials an initiate needs for a first challenge, by patience alone."""
    days = 0
    while (level := tables.level_for("druid", experience)) < DRUID:
        experience, days = experience + reward(level, SHARES["patience"][0]), days + 1
    return days


def daring(world: World, key: int, trial: Trial) -> Offer:
    """With the insight that the druid has now."""
    druid, insight = world.sheets[key], INSIGHT_BONUS * world.standings[key].insight
    skill = druid.abilities[trial.ability] // 2 + help_of_attendants(world, key) + insight
    needed, harm = DARING_NEEDS + trial.peril, f"{druid.level}d4"
    return _offer("daring", druid.level).but(bonus=skill, needed=needed, harm=harm)


def help_of_attendants(world: World, key: int) -> int:
    """+1 to daring for every three of their levels or part of three; the Grand Druid's give +5."""
    retinue = attendants(world, key)
    if retinue is None:
        return 0
    return (retinue.level + 2) // 3 if retinue.level else 5


def offers(world: World, key: int) -> list[Offer]:
    """A rite takes the strongest ready spell of the trial's sphere, and needs one."""
    trial, druid = trial_of(world, key), world.sheets[key]
    fitting = [spell for spell in druid.ready_spells if trial.sphere in spell.spheres]
    rite = _offer("rite", druid.level).but(needed=RITE_NEEDS)
    return [
        _offer("patience", druid.level),
        daring(world, key, trial),
        *(rite.but(bonus=spell.level, spell=spell.id) for spell in fitting[-1:]),
    ]


def attempt(world: World, key: int, way: str, rng: Random) -> tuple[World, Attempt]:
    trial, druid = trial_of(world, key), world.sheets[key]
    offer = next((offer for offer in offers(world, key) if offer.way == way), None)
    if offer is None:
        raise Refusal("not-offered")
    if offer.spell:
        druid = spend(druid, handbook().spells[offer.spell])
    check, gained, wounds = None, offer.reward, 0
    if offer.needed:
        check = Check(face=rng.randint(1, 20), bonus=offer.bonus, needed=offer.needed)
    if check and not check.passed:
        gained = offer.consolation
        if offer.harm:  # A trial never takes the last hit point.
            wounds = max(0, min(roll(offer.harm, rng).total, druid.hit_points - 1))
    druid = gain_experience(hurt(druid, wounds), gained, rng)
    done = Attempt(trial=trial.id, offer=offer, check=check, gained=gained, wounds=wounds)
    world = world.with_sheet(key, druid).with_standing(key, tried_on=world.day, active_on=world.day)
    return _carry_over(world, key, done)


def _carry_over(world: World, key: int, done: Attempt) -> tuple[World, Attempt]:
    standing = world.standings[key]
    if done.offer.way == "daring":
        return world.with_standing(key, insight=0), done
    if done.offer.way == "patience" and standing.insight < MOST_INSIGHT:
        gain = {"insight": standing.insight + 1}
    elif done.check and done.check.passed and standing.favours < MOST_FAVOURS:
        gain = {"favours": standing.favours + 1}
    else:
        gain = {}
    return world.with_standing(key, **gain), done.but(**gain)


def _offer(way: Way, level: int) -> Offer:
    won, lost = (reward(level, shares) for shares in SHARES[way])
    return Offer(way=way, reward=won, consolation=lost)
