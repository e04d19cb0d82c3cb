"""Every way the dice can fall, through the engine, against icepool's exact calculation."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d6

from rules.kolmogorov import blows, net_modifier, odds, outcome, read_damage, size_dice
from rules.kolmogorov.content import Build
from rules.kolmogorov.moves import make_move
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rolls import Modifier
from rules.kolmogorov.sheets import Foe
from tests.support.dice import LoadedDice
from tests.support.sheets import party


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


def exact(die):
    return {result: Fraction(count, die.denominator()) for result, count in die.items()}


@pytest.mark.parametrize(
    ("move", "modifiers", "might", "net"),
    [
        ("melee_attack", [], 0, 0),
        ("persuade", [-2, -3], 3, -1 - 3 - 3),
        ("avoid_danger", [], 0, 2 + 1),
        ("avoid_danger", [2, -1], 1, 2 + 2 - 1 - 1),
        ("read_situation", [1, 1], 2, 1 + 1 - 2),
    ],
)
def test_move_odds(move, modifiers, might, net):
    troop = party()
    given = tuple(Modifier(amount=amount, source="player") for amount in modifiers)
    situation = Situation(modifiers=given, might=might)
    plays = (
        make_move(troop, 1, troop.book.moves[move], LoadedDice(*faces), situation)[1]
        for faces in product(range(1, 7), repeat=2)
    )
    expected = (2 @ d6 + net).map(lambda n: "miss" if n < 7 else "partial" if n < 10 else "full")
    assert shares(str(play.outcome) for play in plays) == exact(expected)


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("armour", "piercing", "stops"), [(0, 0, 0), (2, 1, 1), (3, 0, 3), (1, 2, 0)]
)
def test_damage_odds(dice, armour, piercing, stops):
    readings = [read_damage(faces, armour, piercing) for faces in product(range(1, 7), repeat=dice)]
    wounds = (dice @ Die([0, 1, 1, 1, 1, 2]) - stops).map(lambda n: max(n, 0))
    assert shares(one.wounds for one in readings) == exact(wounds)
    assert shares(one.critical for one in readings)[False] == Fraction(5, 6) ** dice
    assert shares(one.penetrations for one in readings) == exact(dice @ Die([0, 0, 0, 1, 0, 0]))


def test_public_names():
    assert [outcome(total) for total in (6, 7, 9, 10)] == ["miss", "partial", "partial", "full"]
    assert net_modifier([2, 1, -2, -3]) == -1
    assert net_modifier([], might=2) == -2
    rifle = read_damage([4, 6], armour=2, piercing=1)
    assert (rifle.wounds, rifle.critical, rifle.penetrations) == (2, True, 1)


@pytest.mark.parametrize(
    ("attacker", "row"),
    [
        ("human", [0, -1, -1, 0, -2]),
        ("huge", [1, 0, -1, 0, -1]),
        ("crowd", [1, 0, -1, 0, -1]),
        ("very_huge", [2, 1, 0, 1, 0]),
    ],
)
def test_size_table(attacker, row):
    targets = [("human",), ("huge",), ("crowd",), ("crowd", True), ("very_huge",)]
    assert [size_dice(attacker, *target) for target in targets] == row


def _one_die():
    return Die([0, 1, 1, 1, 1, 2])


def _chances(weapon, **build):
    foe = Foe(name="Foe", build=Build(**build))
    field = replace(party(), foes={9: foe})
    return odds.wounds(field, blows.aim(field, field.character(1), weapon, field.foe(9)))


@pytest.mark.parametrize(("size", "dice"), [("human", 3), ("huge", 2), ("very_huge", 1)])
@pytest.mark.parametrize("armour", [0, 2, 4])
def test_an_attacks_odds_are_exact(size, dice, armour):
    expected = (dice @ _one_die() - max(0, armour - 1)).clip(0)
    assert _chances("automatic_rifle", size=size, armour=armour) == exact(expected)


def test_odds_count_the_piercing_that_fours_add():
    def wounds(*faces):
        dealt = sum({1: 0, 6: 2}.get(face, 1) for face in faces)
        return max(0, dealt - max(0, 2 - faces.count(4)))

    expected = shares(wounds(first, second) for first in range(1, 7) for second in range(1, 7))
    assert _chances("knife", armour=2) == expected


def test_odds_count_the_dice_that_fours_add():
    # A die is worth m = 1 + m/6 wounds, so 6/5; the limit of 30 dice takes off next to nothing.
    chances = _chances("sniper_rifle")
    assert sum(chances.values()) == 1
    assert chances[0] == Fraction(1, 216)
    assert float(odds.mean(chances)) == pytest.approx(3 * 6 / 5, abs=1e-12)
