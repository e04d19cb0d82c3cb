"""Whether the circle's trials reward thought: the best plan against one repeated way."""

from collections import Counter
from functools import cache
from random import Random

from typer import echo

from rules.adnd import circle, experience_for, trials
from rules.adnd.world import World, roll_druid

DRUIDS = 100
DAYS = 12  # Each trial comes once.
KEY, REGION = 1, 1

Plan = tuple[float, tuple[str, ...]]


def best_plan(world: World, ways: tuple[str, ...]) -> Plan:
    """The most experience to be expected from these ways, with the level held still."""

    @cache
    def onward(day: int, insight: int) -> Plan:
        if day == DAYS:
            return 0, ()
        offers = trials.offers(world.but(day=day).with_standing(KEY, insight=insight), KEY)
        after = {"patience": min(insight + 1, trials.MOST_INSIGHT), "daring": 0, "rite": insight}
        plans = []
        for offer in [one for one in offers if one.way in ways] or offers[:1]:
            later, rest = onward(day + 1, after[offer.way])
            today = offer.consolation + (offer.reward - offer.consolation) * offer.percent / 100
            plans.append((today + later, (offer.way, *rest)))
        return max(plans)

    return onward(0, 0)


def main() -> None:
    region, _ = circle.join(World(day=0), KEY, roll_druid("", 0, Random(0)), REGION, Random(0))
    for level in (11, 12, 13):
        taken, gain = Counter[str](), 0.0
        for seed in range(DRUIDS):
            druid = roll_druid("", experience_for("druid", level), Random(seed))
            world = region.without(*region.holders(REGION, 12)[:1]).with_sheet(KEY, druid)
            best, ways = best_plan(world, tuple(trials.SHARES))
            gain += best / max(best_plan(world, (way,))[0] for way in trials.SHARES) - 1
            taken.update(ways)
        shares = ", ".join(f"{way} {taken[way] / taken.total():.0%}" for way in trials.SHARES)
        echo(f"level {level}: {shares}; {gain / DRUIDS:.0%} more than the best single way")


if __name__ == "__main__":
    main()
