"""The turn of a player who is late."""

from random import Random

import pytest

from rules.rangers import GAME, caretaker
from rules.rangers.events import Duelled, Fought, Paid, Traded
from rules.rangers.state import Settings
from tests.support.rangers import WARSHIP, Game, computer_game


def test_it_keeps_the_course_and_delivers_a_parcel_and_otherwise_stays():
    game = Game().stack("quests", "finale")
    assert caretaker.choose(game.state) == "stay"
    game.do("fly:1", 1)
    assert caretaker.choose(game.state) == "end"
    game.do("accept")
    game.next_round()
    assert caretaker.choose(game.state) == "fly:3"
    game.do("fly:4", 1)
    game.next_round()
    assert caretaker.choose(game.state) == "fly:4"


@pytest.mark.parametrize(("garrison", "action"), [("mallet", "fight"), ("red_boss", "avoid")])
def test_it_fights_by_choice_only_when_it_cannot_lose(garrison, action):
    game = Game(gear=WARSHIP).occupy("red", 1, garrison=garrison)
    game.do("fly:1", 1)
    assert caretaker.choose(game.state) == action


@pytest.mark.parametrize("seed", range(4))
def test_from_any_point_of_a_game_it_ends_the_turn_without_a_spend_of_its_own(seed):
    rng = Random(seed)
    for start in computer_game(Settings(length="short"), 3, seed):
        state, seat = start.state, start.state.seat
        while GAME.to_move(state) == (seat,):
            forced = state.encounters and state.encounters[0].kind in ("pirate", "guard")
            step = GAME.play(state, seat, caretaker.choose(state), rng)
            for event in step.events:
                assert not isinstance(event, Duelled)
                assert not isinstance(event, Traded) or event.credits > 0, "only won gear displaces"
                assert not isinstance(event, Paid) or forced or event.reason == "mishap"
                assert not isinstance(event, Fought) or forced or event.fight.result != "lost"
            state = step.state
