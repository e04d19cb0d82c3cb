"""The data and the map."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from pydantic import ValidationError

from rules.core.data import read_tables
from rules.rangers import GAME
from rules.rangers.content import SERIES, Box, box
from rules.rangers.galaxy import Place
from rules.rangers.state import COLOURS, Settings

FIVES = [5, 10, 15, 20, 25, 30, 35, 40]
SOURCE = {
    "engine": ([1, 1, 1, 2, 2, 2, 3, 3], [300, 500, 800, 1500, 2000, 2500, 4000, 5000]),
    "weapon": (
        [5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 50, 75, 100],
        [100, 200, 300, 500, 1000, 1500, 2000, 5000, 10000, 15000, 20000, 30000, 40000],
    ),
    "generator": (FIVES, [500, 1000, 1500, 2000, 3000, 4000, 6000, 8000]),
    "droid": (FIVES, [500, 1000, 2000, 3000, 4000, 5000, 8000, 10000]),
    "radar": (FIVES, [500, 1000, 1500, 2000, 2500, 3000, 3500, 4000]),
    "scanner": (FIVES, [500, 1000, 2000, 3000, 4000, 5000, 6000, 8000]),
    "grabber": (
        [50, 100, 200, 300, 400, 500, 750, 1000],
        [250, 500, 750, 1000, 1500, 2000, 3000, 5000],
    ),
}
CARDS = [*box().information.values(), *box().quests.values(), *box().dominators.values()]


def items(kind):
    return [item for item in box().equipment.values() if item.kind == kind]


@pytest.mark.parametrize("kind", SOURCE)
def test_equipment_has_the_sources_values_and_prices(kind):
    assert ([i.value for i in items(kind)], [i.price for i in items(kind)]) == SOURCE[kind]


def test_engines_and_hulls_span_the_sources_ranges():
    assert [engine.afterburner for engine in items("engine")] == [1, 2, 3, 1, 2, 3, 1, 2]
    hulls = items("hull")
    assert [hull.value for hull in hulls] == FIVES
    assert {hull.classic for hull in hulls} == {0, 1, 2, 3}
    assert {hull.room.weapons for hull in hulls} == {1, 2, 3, 4, 5}
    assert {hull.room.artefacts for hull in hulls} == {0, 1, 2, 3, 4}


def test_the_classic_shops_sell_three_engines_six_guns_and_hulls():
    sold = box().for_sale("classic")
    assert Counter(item.kind for item in sold) == {"engine": 3, "weapon": 6, "hull": 8}
    assert [item.classic for item in sold if item.kind == "weapon"] == [1, 2, 3, 4, 5, 6]


def test_every_prize_and_medal_can_be_won():
    prizes = {key for key, item in box().equipment.items() if item.prize}
    assert prizes > {"imho_9000", "vertix", "torpedo_tube"}
    assert prizes <= {card.reward.item for card in CARDS}
    assert set(box().medals) <= {card.reward.medal for card in CARDS}


def test_the_decks_are_full_and_each_card_is_its_own_in_both_languages():
    assert len(box().information) >= 60
    assert len(box().quests) >= 30
    assert {quest.kind for quest in box().quests.values()} == {"deliver", "hunt", "guard"}
    assert len({words for card in CARDS for words in card.text.both}) == 2 * len(CARDS)
    assert not [card.id for card in CARDS if re.search("[а-я]", card.text.en)]
    assert not [card.id for card in CARDS if re.search("[a-z]", card.text.ru)]


@pytest.mark.parametrize(
    ("table", "key", "change"),
    [
        ("information", "parrot", {"foe": "kraken"}),
        ("information", "parrot", {"cost": 0}),
        ("quests", "pizza", {"turns": 0}),
        ("quests", "pizza", {"reward": {"item": "wave_radar"}}),
        ("dominators", "mallet", {"boss": True}),
        ("pirates", "tub", {"classic": {"weapons": [7]}}),
    ],
)
def test_a_faulty_card_is_rejected(table, key, change):
    tables = read_tables("rules.rangers")
    tables[table][key] |= change
    with pytest.raises(ValidationError):
        Box.model_validate(tables)


STARTS = [GAME.start(Settings(), COLOURS, Random(seed)).state for seed in range(60)]


def test_every_galaxy_is_different_and_connected():
    assert len({state.galaxy.lanes for state in STARTS}) == len(STARTS)
    for galaxy in (state.galaxy for state in STARTS):
        reached = {0}
        for _ in galaxy.systems:
            reached |= {e for n in galaxy.lanes if reached & {n.a, n.b} for e in (n.a, n.b)}
        assert len(reached) == len({system.star for system in galaxy.systems}) == 20


def test_a_sector_is_open_inside_and_left_only_by_a_gate():
    for galaxy in (state.galaxy for state in STARTS):
        sectors = [system.sector for system in galaxy.systems]
        inside = {(a, b) for a, b in combinations(range(20), 2) if sectors[a] == sectors[b]}
        lanes = {(lane.a, lane.b) for lane in galaxy.lanes}
        assert inside < lanes
        assert len(lanes - inside) == 6


def test_everything_is_sold_somewhere_and_all_three_series_invade_away_from_the_base():
    for state in STARTS:
        systems = state.galaxy.systems
        sold = {key for system in systems for key in system.stock}
        assert sold == {key for key, item in box().equipment.items() if not item.prize}
        assert {held.series for held in state.occupied.values()} == set(SERIES)
        assert systems[state.galaxy.base].sector not in {systems[s].sector for s in state.occupied}
    assert {state.order[0] for state in STARTS} == {0, 1, 2, 3, 4}


def test_those_who_move_later_start_richer():
    for state in STARTS:
        purses = [state.rangers[seat].credits for seat in state.order]
        assert purses == [1000, 1120, 1240, 1360, 1480]
    assert [Settings(length="short").purse(1, rangers) for rangers in (2, 3)] == [17_300, 18_000]


def test_a_flight_closes_the_distance_by_exactly_its_roll_even_after_a_change_of_course():
    rng = Random(0)
    for galaxy in (state.galaxy for state in STARTS):
        place = Place(system=galaxy.base)
        for _ in range(30):
            target, dots = rng.randrange(20), rng.randint(1, 9)
            before, place = galaxy.distance(place, target), galaxy.fly(place, target, dots)
            assert galaxy.distance(place, target) == max(before - dots, 0)
