"""Against the original program, as recorded on two chip-level emulators of the MK-61.

`best_score` in the recordings comes from another solver than ours.
"""

from itertools import islice

import pytest

from rules import teleport
from rules.teleport.catalogue import Building
from rules.teleport.game import Settings
from tests.support.recordings import recorded

GAMES = recorded("games.jsonl")


def as_lists(ladders):
    return [list(rooms) for rooms in ladders]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game['about']}-{game['seed']}")
def test_every_step_of_a_recorded_game(game):
    assert as_lists(next(teleport.calculator_buildings(game["seed"]))) == game["ladders"]
    state = teleport.start(game["ladders"])
    for recording in game["steps"]:
        state = teleport.step(state, recording["command"])
        ours = state.model_dump(mode="json", exclude={"ladders"})
        assert (
            ours | {"command": recording["command"], "display": teleport.display(state)}
            == recording
        )


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["seed"])
def test_the_best_line_carries_out_the_recorded_best_score(game):
    state = teleport.start(game["ladders"])
    best = teleport.solve(state)
    for command in best.line:
        state = teleport.step(state, command)
    assert state.status == "exited"
    assert state.charge == best.charge == game["best_score"]
    if game["about"] == "optimal":
        assert len(best.line) <= len(game["steps"])


@pytest.mark.parametrize("run", recorded("buildings.jsonl"), ids=lambda run: run["seed"])
def test_a_seed_gives_the_recorded_buildings(run):
    buildings = islice(teleport.calculator_buildings(run["seed"]), len(run["buildings"]))
    assert [as_lists(ladders) for ladders in buildings] == run["buildings"]


def test_a_key_is_marked_exactly_where_the_calculator_ended_the_game_with_no_win():
    endings = set()
    for game in GAMES:
        settings = Settings(building=Building(ladders=game["ladders"]))
        raid = teleport.GAME.start(settings, [""], None).state
        for one in game["steps"]:
            lost = one["status"] != "playing" and (one["status"] != "exited" or one["charge"] <= 5)
            assert teleport.GAME.loses_at_once(raid, 0, str(one["command"])) == lost
            raid = raid.but(position=teleport.step(raid.position, one["command"]))
            endings.add((one["status"], lost))
    assert endings >= {("caught", True), ("lost_in_subspace", True), ("exited", False)}
