from random import Random

from rules.adnd.handbook import handbook
from rules.core.text import Text
from rules.duel import GAME
from rules.duel.state import Duellist, Ring
from tests.support.dice import LoadedDice
from tests.support.priests import priest, refusal


def ring(first=(), second=(), **changes):
    """A player of level 11 and 49 hit points, against an elder of level 12 and 51."""
    gear = {"weapon": "spear", "armour": "leather_armour"}
    pair = (
        Duellist(key=key, name=Text.same("A"), druid=priest("druid", level, ready=ready, gear=gear))
        for key, level, ready in ((1, 11, first), (-1, 12, second))
    )
    return Ring(duellists=tuple(pair), **changes)


def play(state, action, *dice):
    loaded = LoadedDice(*dice)
    state = GAME.play(state, state.mover, action, loaded).state
    assert not loaded.queue
    return state


def hit_points(state):
    return [one.druid.hit_points for one in state.duellists]


def test_a_blow_needs_thac0_less_armour_class():
    assert hit_points(play(ring(), "strike", 5)) == [49, 51]
    assert hit_points(play(ring(), "strike", 6, 4)) == [49, 47]


def test_a_druid_saves_against_fire_two_points_sooner():
    state = ring(["produce_flame", "spike_growth"])
    assert hit_points(play(state, "produce_flame", 8, 4, 4, 4))[1] == 51 - 12
    assert hit_points(play(state, "produce_flame", 9, 4, 4, 4))[1] == 51 - 6
    assert hit_points(play(state, "spike_growth", 9, 3, 3, 3, 3))[1] == 51 - 12


def test_only_prepared_spells_are_cast_and_each_once():
    state = ring(["cure_light_wounds", "bless"])
    assert GAME.actions(state, 0) == ["strike", "cure_light_wounds", "forfeit"]
    state = play(play(state, "cure_light_wounds", 8), "strike", 1)
    assert hit_points(state) == [49, 51]
    with refusal("illegal-action"):
        play(state, "cure_light_wounds")


def test_one_ward_costs_no_turn_and_halves_its_element():
    state = play(
        ring(["protection_from_fire", "barkskin"], ["produce_flame"]), "protection_from_fire"
    )
    assert GAME.actions(state, state.mover) == ["strike", "forfeit"]
    state = play(play(state, "strike", 1), "produce_flame", 1, 4, 4, 4)
    assert hit_points(state) == [43, 51]


def test_the_bound_lose_two_turns_while_what_they_summoned_fights_on():
    state = play(ring(["entangle"], ["summon_insects"], turns=1), "summon_insects", 1)
    state = play(play(state, "entangle", 1, 2), "strike", 1, 3)
    assert (state.mover, hit_points(state)) == (0, [49 - 1 - 2 - 3, 51])
    assert play(state, "strike", 1).mover == 1


def test_how_a_duel_ends():
    assert play(ring(["fire_seeds"]), "fire_seeds", 1, *[8] * 7).winner == 0
    assert play(ring(turns=15), "strike", 1).winner == 1  # Both are unhurt.
    assert play(play(ring(turns=14), "strike", 20, 1), "strike", 1).winner == 0
    assert GAME.resign(ring(), 1).state.winner == 0


def test_the_computer_fights_for_an_elder_but_never_for_a_player():
    state = ring(["wall_of_fire"], ["shillelagh", "wall_of_fire", "cure_critical_wounds"])
    assert GAME.choose(state, 0, Random(1)) == "forfeit"
    assert GAME.choose(state, 1, Random(1)) == "wall_of_fire"


def test_one_menu_holds_every_spell_of_a_duel():
    assert len(handbook().tactics) <= 25
