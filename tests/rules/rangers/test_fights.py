from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.rangers import Fighter, fight_odds, round_odds
from rules.rangers.fights import fight, guns
from rules.rangers.ships import FIRST_SHIP, ship_of

FIRST = Fighter(weapons=(10, 10, 20), bonus=25, armour=35)
SECOND = Fighter(weapons=(15, 15, 15), bonus=30, armour=30)


def test_the_sources_example_from_its_equipment_to_its_odds():
    guns_of_first = ("fragment_cannon", "fragment_cannon", "rocket_launcher")
    first = (*guns_of_first, "rogost_hull", "mesh_generator", "cataur_radar", "diving_engine")
    second = (*["lezka"] * 3, "chrobite_hull", "biotic_droid", "tector_scanner", "diving_engine")
    assert ship_of(first, "revised").fighter == Fighter((20, 10, 10), 25, 35)
    assert ship_of(second, "revised").fighter == SECOND
    assert round_odds(FIRST, SECOND) == (Fraction(25, 64), Fraction(1, 2), Fraction(7, 64))
    assert fight_odds(FIRST, SECOND, wins=2).win == Fraction(75625, 185193)


def test_fights_fall_as_the_odds_say_and_peak_at_the_sources_damage():
    rng = Random(1)
    fights = [fight(FIRST, SECOND, 2, "revised", rng) for _ in range(2000)]
    assert sum(one.result == "won" for one in fights) / 2000 == pytest.approx(0.408, abs=0.03)
    assert {max(one.score) for one in fights} == {2}
    volleys = zip(*(pair for one in fights for pair in one.rounds), strict=True)
    assert [max(volley.score for volley in side) for side in volleys] == [35, 40]


def test_the_sources_classic_example_leaves_two_guns_each():
    mine, theirs = Fighter((1, 5, 3), armour=2), Fighter((2, 2, 6, 4), armour=1)
    assert guns(mine, theirs, "classic") == (5, 3)
    assert guns(theirs, mine, "classic") == (6, 4)


def test_two_starting_ships_draw_at_once():
    ship = ship_of(FIRST_SHIP, "revised").fighter
    assert fight_odds(ship, ship) == (0, 0, 1)
    drawn = fight(ship, ship, 3, "revised", Random(0))
    assert (drawn.result, drawn.rounds) == ("drawn", ())


def fighters(gun, bonus, armour):
    weapons = st.lists(gun, min_size=1, max_size=5).map(tuple)
    return st.builds(Fighter, weapons, st.integers(0, bonus), st.integers(0, armour))


def independent(ours, theirs):
    margin = (ours - theirs).sign()
    return tuple(margin.probability(sign) for sign in (1, -1, 0))


@settings(max_examples=40)
@given(*[fighters(st.integers(5, 100), 80, 120)] * 2)
def test_revised_odds_agree_with_icepool(a, b):
    def damage(shooter, target):
        flips = sum(icepool.Die([0, gun]) for gun in shooter.weapons)
        return (flips + shooter.bonus - target.armour).map(lambda dealt: max(dealt, 0))

    assert round_odds(a, b) == independent(damage(a, b), damage(b, a))


@settings(max_examples=40)
@given(*[fighters(st.integers(1, 6), 0, 3)] * 2)
def test_classic_odds_agree_with_icepool(a, b):
    def hits(shooter, target):
        left = sorted(shooter.weapons)[target.armour :]
        return sum((icepool.d6 <= level for level in left), icepool.Die([0]))

    assert round_odds(a, b, "classic") == independent(hits(a, b), hits(b, a))


def test_a_fight_to_three_is_the_best_of_five_decided_rounds():
    decided = icepool.Die({1: 25, 0: 32})
    assert fight_odds(FIRST, SECOND, wins=3).win == (5 @ decided >= 3).probability(True)
