"""Allies, and the wounds that a foe keeps."""

from dataclasses import replace
from random import Random

import pytest

from rules.core.refusal import Refusal
from rules.kolmogorov import allies, arms, recurring, standard_rulebook
from rules.kolmogorov.content import Build
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.simulation.ally_tactics import plan_ally
from rules.kolmogorov.terms import Size, Track
from tests.support.sheets import party


def foe(*weapons, ally=False, **figures):
    return Foe(name="Somebody", build=Build(weapons=weapons, **figures), ally=ally)


def field(*foes):
    return replace(party(), foes=dict(enumerate(foes, 10)))


def test_an_ally_is_no_standing_foe_and_keeps_its_weapon():
    both = field(foe("sabre", ally=True, size=Size.HUGE), foe())
    assert (both.standing, both.allies, both.able) == ([11], [10], [10, 11])
    assert "sabre" not in arms.at_hand(replace(both, mechs={}), 1)


def test_an_ally_finishes_the_weakest_with_its_best_weapon():
    both = field(foe("1d6", "3d6", ally=True), foe(body=9), foe(body=2), foe(body=5))
    plan = plan_ally(both, 10)
    assert (plan.act, plan.target.id, plan.weapon) == ("attack", 12, "3d6")


def test_an_ally_waits_if_it_is_down_or_can_wound_nobody():
    giant = field(foe(ally=True), foe(size=Size.VERY_HUGE))
    assert plan_ally(giant, 10).act == "wait"
    with pytest.raises(Refusal, match="foe-harmless"):
        allies.strike(giant, giant.foe(10), giant.foe(11), Random(0))
    fallen = field(foe("3d6", ally=True).but(spent={Track.BODY: 3}), foe())
    assert plan_ally(fallen, 10).act == "wait"


def test_a_foe_comes_back_on_its_feet_with_what_a_breather_does_not_mend():
    fresh = foe(body=5, breath=2)
    borne = ("burning", "crippled", "maimed", "mounts_damaged", "pinned", "subdued")
    last = fresh.but(spent={Track.BREATH: 2, Track.BODY: 7}, afflictions=borne)
    back = recurring.scarred(fresh, last, standard_rulebook())
    assert back.spent == {Track.BODY: 4}
    assert back.afflictions == ("crippled", "maimed", "mounts_damaged")
