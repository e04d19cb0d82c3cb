"""What the recordings do not reach: odd input, the solver in mid-game, and the catalogue."""

from collections import deque
from random import Random

import pytest

from rules import teleport
from rules.core.refusal import Refusal
from rules.teleport import Command, catalogue
from rules.teleport.catalogue import PARS, Building, Difficulty

UPSTAIRS = teleport.start([[7], [7], [1]]).but(floor=2)


@pytest.mark.parametrize(("command", "floor"), [(1, 1), (3, 1), (7, 3), (9, 3), (3.14, 2)])
def test_other_numbers_are_read_as_the_calculator_reads_them(command, floor):
    assert teleport.step(UPSTAIRS, command) == UPSTAIRS.but(floor=floor)


def test_nothing_changes_after_the_end():
    out = teleport.step(UPSTAIRS, 6)
    assert out.status == "exited"
    assert all(teleport.step(out, command) == out for command in Command)


@pytest.mark.parametrize("ladders", [[[1], [2]], [[0], [1], [1]], [[8], [1], [1]], [[1]] * 4])
def test_an_impossible_building_is_refused(ladders):
    with pytest.raises(Refusal, match="teleport-ladders"):
        teleport.start(ladders)


@pytest.mark.parametrize("seed", ["", ".", "pi", "-0.5", "0.12345678", "1e5", "nan", "٣", "1" * 9])
def test_an_unreadable_seed_is_refused(seed):
    with pytest.raises(Refusal, match="seed-unreadable"):
        teleport.calculator_buildings(seed)


def test_a_seed_that_never_gives_a_building_is_refused():
    with pytest.raises(Refusal, match="seed-barren"):
        teleport.calculator_buildings("0.0015054")


@pytest.mark.parametrize("seed", [" 0,25 ", ".25", "7.250000000"])
def test_only_the_fraction_of_a_seed_matters(seed):
    assert next(teleport.calculator_buildings(seed)) == next(teleport.calculator_buildings("0.25"))


def exhaustively(state):
    """The best charge and the fewest moves to it, by trying everything."""
    queue, seen, exits = deque([(state, 0)]), {state}, []
    while queue:
        here, moves = queue.popleft()
        if here.status == "exited":
            exits.append((here.charge, -moves))
        for after in {teleport.step(here, command) for command in Command} - seen:
            seen.add(after)
            queue.append((after, moves + 1))
    return (max(exits)[0], -max(exits)[1]) if exits else None


@pytest.mark.parametrize("seed", range(30))
def test_the_solver_agrees_with_an_exhaustive_search(seed):
    rng = Random(seed)
    # With no way to the upper floors there are few enough states to try them all.
    state = teleport.start([rng.sample(range(1, 8), 2), [], []]).but(
        floor=rng.randint(1, 2),
        room=rng.randrange(8),
        guards=tuple(rng.randrange(7) for _ in range(4)),
        charge=rng.randrange(8),
        payouts_left=rng.randrange(3),
    )
    best = teleport.solve(state)
    assert (best and (best.charge, len(best.line))) == exhaustively(state)
    if best:
        for command in best.line:
            state = teleport.step(state, command)
        assert (state.status, state.charge) == ("exited", best.charge)


def test_the_catalogue_holds_only_winnable_buildings_and_each_once():
    shelves = {name: list(map(Building.parse, one)) for name, one in catalogue.entries().items()}
    everything = [building for shelf in shelves.values() for building in shelf]
    assert len({building.ladders for building in everything}) == len(everything)
    assert min(building.par for building in everything) > 5
    for difficulty in Difficulty:
        assert all(building.par in PARS[difficulty] for building in shelves[difficulty])
    for building in Random(1).sample(everything, 10):
        assert teleport.best_score(building.ladders) == building.par
