from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from rules.adnd import circle, level_for, trials
from rules.adnd.advancement import gain_experience
from rules.adnd.casting import fill_slots
from rules.adnd.handbook import handbook
from rules.adnd.world import World, pass_time
from rules.core.refusal import Refusal
from tests.support.dice import LoadedDice
from tests.support.priests import priest, refusal, scores

OAKS, FENS = 100, 200
RNG = Random(1)


def world_with(level, experience, **fields):
    """Druid 1 is in the Oaks, in place of an elder if the level is a seat."""
    world, _ = circle.join(World(day=0), 1, priest("druid"), OAKS, Random(1))
    if 12 <= level <= 15:
        world = world.without(world.holders(OAKS, level)[0])
    return world.with_sheet(1, priest("druid", level, experience=experience, **fields))


def place(world, key):
    return world.sheets[key].level, world.sheets[key].experience


class Season:
    """Thirty players in two regions, who try anything at any time."""

    def __init__(self, seed):
        self.rng, self.world, self.duels, self.seen = Random(seed), World(day=0), [], Counter()

    def step(self):
        rng, world, key = self.rng, self.world, self.rng.randint(1, 30)
        if key not in world.sheets:
            return circle.join(world, key, priest("druid", 11), rng.choice([OAKS, FENS]), rng)
        match rng.choices(range(8), [20, 20, 25, 15, 10, 1, 4, 5])[0]:
            case 0:
                richer = gain_experience(world.sheets[key], rng.randrange(4_000_000), rng)
                return world.with_sheet(key, richer), []
            case 1:
                return circle.claim(world, key, rng)
            case 2:
                rival = rng.choice(circle.rivals(world, key) or list(world.sheets))
                change = circle.challenge(world, key, rival)
                self.duels.append((key, rival))
                return change
            case 3 if self.duels:
                pair = self.duels.pop(rng.randrange(len(self.duels)))
                return circle.settle(world, *pair, rng, won=rng.random() < 0.8)
            case 4:
                grand = next((one for one in world.holders(OAKS, 15) if one > 0), key)
                heirs = [*circle.successors(world), rng.choice(list(world.sheets))]
                return circle.hand_over(world, grand, rng.choice(heirs), rng)
            case 5:
                return circle.leave(world, key, rng)[::2]
            case 6:
                return pass_time(world, world.day + rng.choice([1, 1, 3, 31]), rng), []
        return trials.attempt(world, key, rng.choice(list(trials.SHARES)), rng)[0], []


def test_the_seat_limits_always_hold():
    seen = set()
    for seed in range(8):
        season = Season(seed)
        for _ in range(1500):
            with suppress(Refusal):
                season.world, news = season.step()
                seen |= {(one.what, one.level) for one in news}
            sheets, standings = season.world.sheets, season.world.standings
            seated = Counter((standings[key].region, one.level) for key, one in sheets.items())
            for region in (OAKS, FENS):
                assert seated[region, 12] <= 9
                assert seated[region, 13] <= 3
                assert seated[region, 14] <= 1
            assert sum(one.level == 15 for one in sheets.values()) <= 1
            fighting = sorted(key for pair in season.duels for key in pair)
            assert fighting == sorted(key for key, one in standings.items() if one.duelling)
        assert all(one.level <= level_for("druid", one.experience) for one in sheets.values())
    # The seasons must have reached everything that moves a seat.
    assert {("seated", level) for level in range(12, 16)} <= seen
    assert {what for what, _ in seen} >= {"held", "fell", "departed", "lapsed", "ascended", "left"}


def test_elders_hold_every_seat_and_the_world_has_one_grand_druid():
    world, _ = circle.join(world_with(11, 200_000), 2, priest("druid"), FENS, RNG)
    elders = Counter(one.level for key, one in world.sheets.items() if key < 0)
    assert elders == {12: 18, 13: 6, 14: 2, 15: 1}


def test_who_is_admitted():
    with refusal("circle-not-druid"):
        circle.join(World(day=0), 1, priest("cleric"), OAKS, RNG)
    with refusal("circle-too-experienced", excess=1):
        circle.join(World(day=0), 1, priest("druid", 11, experience=200_001), OAKS, RNG)
    with refusal("circle-too-gifted"):
        circle.join(World(day=0), 1, priest("druid", wisdom=19), OAKS, RNG)


def test_a_vacancy_waits_three_days():
    world = pass_time(world_with(11, 300_000), 6, RNG)
    with refusal("circle-no-vacancy"):
        circle.claim(world, 1, RNG)
    world = world.without(world.holders(OAKS, 12)[0])
    world = pass_time(pass_time(world.but(regions={OAKS: 99}), 7, RNG), 9, RNG)
    with refusal("circle-seat-vacant"):
        circle.challenge(world, 1, world.holders(OAKS, 12)[0])
    assert place(circle.claim(world, 1, RNG)[0], 1) == (12, 300_000)
    assert pass_time(world, 10, RNG).vacant(OAKS, 12) == 0


def test_an_elder_retires_each_week():
    world = world_with(11, 200_000)
    assert [len(pass_time(world, day, RNG).sheets) for day in (6, 7)] == [15, 14]


@pytest.mark.parametrize(("level", "floor"), [(11, 200_000), (12, 300_000), (13, 750_000)])
def test_the_loser_falls(level, floor):
    world = world_with(level, 2_000_000)
    rival = world.holders(OAKS, level + 1)[0]
    world, _ = circle.challenge(world, 1, rival)
    with refusal("circle-duelling"):
        circle.leave(world, 1, RNG)
    lost, _ = circle.settle(world, 1, rival, RNG, won=False)
    assert (place(lost, 1), place(lost, rival)) == ((level, floor), place(world, rival))
    with refusal("circle-challenged-today"):
        circle.challenge(lost.with_sheet(1, world.sheets[1]), 1, rival)
    won, news = circle.settle(world, 1, rival, RNG, won=True)
    assert place(won, 1) == (level + 1, 2_000_000)
    assert (news[-1].key, news[-1].level, news[-1].experience) == (rival, level, floor)


def test_attendants_go_by_rank_and_experience():
    def served(level, experience):
        retinue = circle.attendants(world_with(level, experience), 1)
        return retinue and (retinue.count, retinue.level)

    assert served(12, 750_000) == (3, 9)
    assert served(12, 299_999) == (3, 1)
    assert served(13, 750_000) == (3, 10)
    assert served(15, 3_000_000) == (9, None)
    assert served(11, 200_000) is served(14, 1_500_000) is None


def test_the_title_is_handed_over_and_never_fought_for():
    world = world_with(14, 3_000_000)
    with refusal("circle-title-not-fought"):
        circle.challenge(world, 1, world.holders(OAKS, 15)[0])
    world, _ = circle.claim(world, 1, RNG)
    world, _ = circle.join(world, 2, priest("druid"), FENS, RNG)
    [heir] = circle.successors(world)
    with refusal("circle-not-ready", lacking=500_000):
        circle.hand_over(world, 1, heir, RNG)
    world = world.with_sheet(1, gain_experience(world.sheets[1], 1_000_000, RNG))
    assert world.sheets[1].level == 15
    with refusal("circle-no-such-successor"):
        circle.hand_over(world, 1, 2, RNG)
    world, _ = circle.hand_over(world, 1, heir, RNG)
    assert (place(world, 1), place(world, heir)) == ((17, 4_000_000), (15, 3_000_000))


def test_a_player_keeps_the_title_until_thirty_idle_days():
    world = world_with(15, 3_000_000)
    world = world.without(world.holders(OAKS, 14)[0])
    world = world.with_druid(2, priest("druid", 14, experience=3_000_000), OAKS)
    with refusal("circle-title-held"):
        circle.claim(world.but(day=29), 2, RNG)
    world, _ = circle.claim(world.but(day=30), 2, RNG)
    assert (world.sheets[1].level, world.sheets[2].level) == (14, 15)


def test_every_trial_comes_round():
    world = world_with(11, 200_000)
    met = {trials.trial_of(world.but(day=day), 1).id for day in range(len(handbook().trials))}
    assert met == handbook().trials.keys()


@pytest.mark.parametrize(("score", "percent"), [(3, 20), (10, 40), (18, 60)])
def test_daring_is_never_hopeless_or_sure(score, percent):
    world = world_with(11, 200_000)
    world = world.with_sheet(1, world.sheets[1].but(abilities=scores(strength=score)))
    assert trials.offers(world, 1)[1].percent == percent


@pytest.mark.parametrize(
    ("way", "dice", "gained", "wounds", "spent"),
    [
        ("patience", [], 25_000, 0, ()),
        ("daring", [11], 66_666, 0, ()),
        ("daring", [10, *[2] * 11], 0, 22, ()),
        ("rite", [8], 33_333, 0, ("hold_animal",)),
        ("rite", [7], 8_333, 0, ("hold_animal",)),
    ],
)
def test_the_ways_through_a_trial(way, dice, gained, wounds, spent):
    """Level 11 spans 100,000 experience, and the bear's sphere is Animal."""
    world = world_with(11, 200_000, ready=("hold_animal", "messenger", "wall_of_fire"))
    assert [offer.percent for offer in trials.offers(world, 1)] == [100, 50, 65]
    world, _ = trials.attempt(world, 1, way, LoadedDice(*dice))
    druid = world.sheets[1]
    assert (druid.experience - 200_000, druid.wounds, druid.spent) == (gained, wounds, spent)
    with refusal("circle-tried-today"):
        trials.attempt(world, 1, "patience", RNG)
    morning = pass_time(world, 1, RNG).sheets[1]
    assert (morning.wounds, len(morning.ready)) == (0, 3)


def test_patience_stores_insight_for_one_daring():
    """Day 12 brings the bear again, where a score of 15 alone gives 50%."""
    world = world_with(11, 200_000)
    for day in range(1, 6):
        world, _ = trials.attempt(world.but(day=day), 1, "patience", RNG)
    assert trials.offers(world.but(day=12), 1)[1].percent == 50 + 3 * 10
    world, _ = trials.attempt(world.but(day=12), 1, "daring", RNG)
    assert trials.offers(world.but(day=24), 1)[1].percent == 50


def test_rites_store_favours_for_one_duel():
    world = world_with(11, 300_000, ready=("hold_animal",) * 5)
    for day, face, favours in ((0, 20, 1), (12, 1, 1), (24, 20, 2), (36, 20, 3), (48, 20, 3)):
        world, _ = trials.attempt(world.but(day=day), 1, "rite", LoadedDice(face))
        assert circle.champion(world, 1).temporary == 4 * favours
    world, _ = circle.challenge(world, 1, world.holders(OAKS, 12)[0])
    assert circle.champion(world, 1).temporary == 0


def test_no_one_way_is_best_every_day():
    world, best = world_with(11, 200_000), set()
    world = world.with_sheet(1, fill_slots(world.sheets[1]))
    for day in range(12):
        offers = trials.offers(world.but(day=day), 1)
        worth = {o.way: o.reward * o.percent + o.consolation * (100 - o.percent) for o in offers}
        best.add(max(worth, key=worth.get))
    assert best == {"patience", "daring", "rite"}
