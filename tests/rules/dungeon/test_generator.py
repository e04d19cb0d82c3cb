"""Every dungeon can be finished."""

from functools import cache
from random import Random

import pytest

from rules.dungeon import GAME, Settings, sight
from rules.dungeon import encounters as e
from rules.dungeon.content import tome


def start(seed):
    """Any party of one to six, and one dungeon in four a long one."""
    rng = Random(seed)
    party = rng.choices(GAME.roles, k=1 + seed % 6)
    settings = Settings(size="long" if rng.random() < 0.25 else "short", hirelings="no")
    return GAME.start(settings, party, rng).state


def finishable(state):
    """A flood fill that shares no code with the game, for heroes who never improve."""
    keys = {item.id for hero in state.heroes for item in hero.pack}

    def passable(spot):
        if isinstance(spot, e.Obstacle):
            parameter = ("strength", "dexterity")[spot.quality % 2]
            above = (10, 15, 20, 25)[spot.quality // 2]
            return any(hero.parameters[parameter] > above for hero in state.heroes)
        return spot.key in keys if isinstance(spot, e.Lock) else not isinstance(spot, e.Wall)

    for zone in state.zones:
        reached = {zone.entrance}
        while fresh := {
            cell
            for cell in set(zone.floor) - reached
            if neighbours(cell) & reached and passable(zone.spots.get(cell))
        }:
            reached |= fresh
            keys |= {spot.key for at in fresh if isinstance(spot := zone.spots.get(at), e.Key)}
        met = [spot for cell, spot in zone.spots.items() if cell in reached]
        if not any(spot.kind == "stairs" or getattr(spot, "guardian", "") for spot in met):
            return False
    return True


@cache
def neighbours(cell):
    x, y = map(ord, cell)
    return {chr(x + dx) + chr(y + dy) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}


@pytest.fixture(scope="module")
def dungeons():
    return [start(seed) for seed in range(1000)]


def test_a_thousand_dungeons_can_all_be_finished(dungeons):
    assert [seed for seed, state in enumerate(dungeons) if not finishable(state)] == []


def test_the_check_notices_a_missing_key_and_a_feeble_party():
    state = start(3)
    first, *below = state.zones
    spots = {cell: spot for cell, spot in first.spots.items() if spot.kind != "key"}
    assert not finishable(state.but(zones=(first.but(spots=spots), *below)))
    feeble = [hero.but(parameters=dict.fromkeys(hero.parameters, 10)) for hero in state.heroes]
    assert not finishable(state.but(heroes=feeble))


def test_the_dungeons_use_all_of_the_articles_tables(dungeons):
    spots = [spot for state in dungeons for zone in state.zones for spot in zone.spots.values()]

    def seen(kind, field):
        return {getattr(spot, field) for spot in spots if spot.kind == kind}

    assert len(seen("key", "key")) == len(seen("inscription", "source")) == 8
    assert len(seen("shop", "trade")) == 6
    assert seen("obstacle", "quality") == set(range(8))
    for kind in ("modifier", "trap", "inscription"):
        assert seen(kind, "quality") == set(range(16))
    assert seen("monsters", "count") == set(range(1, 16))
    met = seen("monsters", "monster") | seen("monsters", "guardian") - {""}
    assert met == set(tome().monsters)
    assert len(met) >= 20
    assert max(item.quality for item in seen("loot", "item")) == 15


@pytest.mark.parametrize("seed", range(24))
def test_heroes_who_cannot_fall_win_by_going_onward(seed):
    state, rng = start(seed), Random(seed)
    state = state.but(heroes=tuple(hero.improved("health", 100_000) for hero in state.heroes))
    while not state.ending:
        action = "attack"
        if isinstance(spot := state.encounter, e.Obstacle) and spot.needed:
            action = f"who:{state.best_at(spot.parameter)}"
        elif not state.fight:
            action = f"go:{sight.next_stop(state).cell}"
        state = GAME.play(state, 0, action, rng).state
        assert state.decisions < 200
    assert state.ending == "won"


@pytest.mark.parametrize(
    ("players", "party"),
    [
        ("druid", "druid warrior burglar wizard"),
        ("wizard wizard wizard", "wizard wizard wizard warrior"),
        ("burglar " * 5, "burglar " * 5),
    ],
)
def test_hirelings_fill_the_missing_roles_up_to_four(players, party):
    state = GAME.start(Settings(), players.split(), Random(0)).state
    assert [hero.calling_id for hero in state.heroes] == party.split()
    assert list(GAME.to_move(state)) == list(range(len(players.split())))
