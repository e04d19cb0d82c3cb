"""A fight's threat, and what the card suggests."""

from random import Random

import pytest

from rules.dungeon import GAME, Settings, advice
from rules.dungeon import encounters as e
from rules.dungeon.threat import threat
from tests.support.dungeon import PARTY, PRIEST, WARRIOR, WIZARD, Game


def wolves(count):
    return Game(e.Monsters(monster="wolf", count=count)).enter()


@pytest.mark.parametrize(("count", "word", "losses"), [(1, "easy", [0]), (12, "deadly", [9, 10])])
def test_a_threat_foretells_how_blows_alone_end(count, word, losses):
    met, lost = wolves(count).state, 0
    assert threat(met, met.fight) == word
    for rng in map(Random, range(10)):
        state = met
        while state.fight and not state.ending:
            state = GAME.play(state, 0, "attack", rng).state
        lost += state.ending == "lost"
    assert lost in losses


def test_the_same_foes_are_a_greater_threat_to_the_wounded():
    game = wolves(1)
    for at in range(4):
        game.set(at, wounds=29)
    assert threat(game.state, game.state.fight) == "deadly"


def test_a_spell_is_suggested_only_when_it_is_needed_and_can_be_cast():
    assert advice.in_fight(wolves(1).state) is None
    game = wolves(8)
    assert advice.in_fight(game.state) == "cast:fireball"
    assert advice.in_fight(game.state, [WARRIOR]) is None
    assert advice.in_fight(game.set(WIZARD, spent=(3,)).state, [WIZARD]) == "cast:frost_fan"
    assert advice.in_fight(game.set(WARRIOR, wounds=25).state, [PRIEST]) == "cast:aid"


def test_wounds_are_tended_before_a_fight_and_levels_bought_before_going_on():
    game = Game(e.Shop(trade="hall"), e.Monsters(monster="wolf", count=4), visited=("B1",))
    assert advice.exploring(game.state) is None
    assert advice.exploring(game.set(WARRIOR, wounds=20).state) == "mend"
    game.state = game.set(WARRIOR, experience=30_000).state.but(gold=40)
    assert advice.exploring(game.state) == "go:B1"
    assert advice.exploring(game.enter().state) == f"train:{WARRIOR}"


@pytest.mark.parametrize("size", ["short", "long"])
def test_there_is_a_training_hall_in_the_second_zone(size):
    zones = GAME.start(Settings(size=size), PARTY, Random(0)).state.zones
    assert e.Shop(trade="hall") in zones[1].spots.values()
