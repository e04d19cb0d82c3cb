"""Dominators, duels, and how a game ends."""

import pytest

from rules.rangers import GAME
from rules.rangers.galaxy import Place
from rules.rangers.state import Occupation, Settings
from tests.support.rangers import WARSHIP, Game, computer_game


def test_a_garrison_stays_face_up_and_keeps_the_shop_shut():
    game = Game().occupy("red", 1, 2, 3).stack("red", "rasp", "vice")
    game.do("fly:1", 1)
    game.do("avoid")
    assert (game.actions, game.state.offer) == (["end"], None)
    game.next_round()
    game.do("stay")
    assert game.state.encounters[0].foe == "rasp"


def test_freeing_a_system_corners_the_boss_and_beating_it_ends_the_game():
    game = Game(gear=WARSHIP).occupy("green", 1, 2).stack("green", "seedling")
    game.do("fly:1", 1)
    game.do("fight")
    assert game.state.occupied == {2: Occupation(series="green", garrison="green_boss")}
    assert "sell:turbogravir" in game.actions
    game.next_round()
    game.do("fly:2", 1)
    game.do("fight")
    assert "imho_9000" in game.me.gear
    outcome = GAME.outcome(game.state)
    assert (outcome.winners, outcome.scores) == ((0,), (4, 0))


def test_a_boss_is_never_in_two_systems():
    game = Game().occupy("red", 1).occupy("red", 2, garrison="red_boss")
    game.stack("red", "red_boss", "mallet").do("fly:1", 1)
    assert game.state.encounters[0].foe == "mallet"


@pytest.mark.parametrize(
    ("die", "docked", "beaten", "held"),
    [(1, 0, (), {3, 4}), (2, 0, (), {4}), (1, 3, (), {4}), (1, 0, ("blue",), {4})],
    ids=["advance", "high-roll", "ranger-in-the-way", "boss-beaten"],
)
def test_the_dominators_push_back(die, docked, beaten, held):
    game = Game(place=Place(system=docked)).occupy("blue", 4)
    game.state = game.state.but(beaten=beaten)
    game.do("stay")
    game.next_round(advance=die)
    assert set(game.state.occupied) == held


def test_the_dominators_win_with_fifteen_systems():
    game = Game()
    game.state = next(computer_game(Settings(goal="credits"), 2, 0)).state.but(order=(0, 1))
    base = game.state.galaxy.base
    game.state = game.state.but(occupied={})
    game.occupy("red", *[system for system in range(20) if system != base][:14])
    game.do("stay")
    game.next_round(advance=1)
    assert (game.state.ending, GAME.outcome(game.state).winners) == ("overrun", ())


@pytest.mark.parametrize(
    ("goal", "last", "winners"), [("galaxy", 50, ()), ("credits", 30, (1,)), ("quests", 30, (0,))]
)
def test_the_last_round_decides_by_the_goal(goal, last, winners):
    game = Game(Settings(goal=goal), quests=2, glory=5).rival(quests=1, earned=900).occupy("red", 4)
    game.state = game.state.but(round=last)
    game.do("stay")
    game.next_round()
    assert GAME.outcome(game.state).winners == winners


def test_only_a_leader_in_the_same_system_can_be_attacked():
    def may_attack(**rival):
        game = Game(glory=1).rival(**rival)
        game.do("stay")
        return "duel:1" in game.actions

    assert may_attack(glory=2)
    assert not may_attack(glory=1)
    assert not may_attack(glory=2, place=Place(system=1))


@pytest.mark.parametrize(
    ("mine", "theirs", "after"),
    [
        ({"gear": WARSHIP}, {}, [(1400, 1), (1600, 4)]),
        ({}, {"gear": WARSHIP}, [(800, 0), (2200, 5)]),
        ({}, {}, [(1000, 0), (2000, 5)]),
    ],
    ids=["won", "lost", "drawn"],
)
def test_a_duel_has_stakes_and_brings_a_truce(mine, theirs, after):
    game = Game(**mine).rival(glory=5, credits=2000, **theirs)
    game.do("stay")
    game.do("duel:1")
    assert [(ranger.credits, ranger.glory) for ranger in game.state.rangers] == after
    may_attack = []
    for _ in range(4):
        game.next_round()
        game.do("stay")
        may_attack.append("duel:1" in game.actions)
    assert may_attack == [False, False, False, True]


@pytest.mark.parametrize("rules", ["revised", "classic"])
def test_computer_rangers_free_the_galaxy_by_legal_moves(rules):
    states = [step.state for step in computer_game(Settings(rules=rules), 3, 0)]
    assert all(ranger.credits >= 0 for state in states for ranger in state.rangers)
    assert (states[-1].ending, set(states[-1].beaten)) == ("freed", {"red", "blue", "green"})
