"""Several people by post: the lead, requests, orders, and the computer that stands in."""

from random import Random

import pytest

from rules.core.refusal import Refusal
from rules.dungeon import GAME, Settings
from rules.dungeon import encounters as e
from rules.dungeon.items import Item
from tests.support.dungeon import BURGLAR, PARTY, PRIEST, WARRIOR, WIZARD, Game

WOLVES = e.Monsters(monster="wolf", count=8)
SWORD = Item(id="sword", quality=9, damage=12)
TRAP = e.Trap(fixture="altar", quality=3, clue="shield", prize=SWORD)
INN = e.Shop(trade="inn")


def test_one_person_with_computers_or_a_live_party_has_no_turns():
    state = GAME.start(Settings(), PARTY, Random(0)).state
    assert GAME.seat_players(Settings(), state, (0, 0, None, 0)) == state
    assert GAME.seat_players(Settings(lead="anybody"), state, (0, 1, 2, 3)) == state
    shared = GAME.seat_players(Settings(), state, (0, 1, None, 0))
    assert list(GAME.to_move(shared)) == [0, 3]


def test_the_lead_passes_after_four_walks_and_comes_round_to_everybody():
    game, leaders = Game(INN, INN).by_post(0, 1, 2), []
    for walk in range(13):
        leaders += game.awaited
        game.do("go:C1" if walk % 2 else "go:B1")
    assert leaders == [0] * 4 + [1] * 4 + [2] * 4 + [0]


def test_anothers_hero_is_asked_and_not_risked():
    game = Game(TRAP).by_post(0, 1, 2).enter()
    assert list(game.do(f"who:{PRIEST}")) == ["asked"]
    assert (game.awaited, game.hero(PRIEST).wounds) == ([PRIEST], 0)
    assert "trapped" in game.do(f"who:{PRIEST}")
    game.do("pass")
    assert game.awaited == [BURGLAR], "who has waited longest"


def test_ones_own_hero_a_hireling_and_a_gift_need_no_asking():
    assert "trapped" in Game(TRAP).by_post(0, 1).enter().do(f"who:{WIZARD}")
    assert "rewarded" in Game(TRAP).by_post(0, 1).enter().do(f"who:{WARRIOR}")
    loot = Game(e.Loot(item=SWORD)).by_post(0, 1).enter()
    assert "took" in loot.do(f"who:{BURGLAR}")
    laden = Game(e.Loot(item=SWORD)).by_post(0, 1).enter().set(BURGLAR, pack=(SWORD.but(),) * 6)
    assert "asked" in laden.do(f"who:{BURGLAR}")


@pytest.mark.parametrize("action", ["mend", "cast:cure_light_wounds"])
def test_only_a_priests_player_spends_the_priests_slots(action):
    game = Game(INN).by_post(0, 1, 2).set(WARRIOR, wounds=9)
    game.do(action)
    assert (game.awaited, game.hero(PRIEST).spent) == ([PRIEST], ())
    game.do(action)
    assert game.hero(PRIEST).spent


@pytest.mark.parametrize(("wounds", "answer"), [(13, f"who:{BURGLAR}"), (14, "pass")])
def test_the_computer_grants_what_cannot_kill_and_never_leads(wounds, answer):
    game = Game(TRAP).by_post(0, 1).set(BURGLAR, wounds=wounds).enter()
    game.do(f"who:{BURGLAR}")
    assert GAME.choose(game.state, BURGLAR, Random(0)) == answer
    assert ("declined" in game.do(answer)) == (answer == "pass")
    assert GAME.choose(game.state, game.awaited[0], Random(0)) == "pass"


def test_a_round_waits_for_every_order_and_carries_out_each():
    game = Game(WOLVES).by_post(0, 1, 2, 3).enter()
    for seat, order in ((WIZARD, "cast:spark"), (PRIEST, "cast:bless"), (WARRIOR, "attack")):
        assert not game.do(order, seat=seat)
    assert (game.awaited, game.hero(WIZARD).spent) == ([BURGLAR], ())
    assert {"struck", "blessed", "clash"} <= set(game.do("attack"))
    assert (game.hero(PRIEST).spent, game.hero(WIZARD).spent) == ((1,), (1,))
    assert (game.state.fight.rounds, game.awaited) == (1, [PRIEST, WIZARD]), "Attack stands"


def test_nobody_gives_anothers_order():
    game = Game(WOLVES).by_post(0, 1, 2).enter()
    for order in ("cast:bless", "cast:fireball"):
        with pytest.raises(Refusal, match="dungeon-not-yours"):
            game.do(order, seat=WARRIOR)


def test_everybody_is_asked_again_when_a_hero_comes_into_peril():
    game = Game(WOLVES).by_post(0, 1, 2, 3).enter()
    for at in range(4):
        game.set(at, wounds=19)
    for order in ("attack", "attack", "attack", "auto"):
        game.do(order)
    assert game.state.fight.rounds == 1
    assert game.awaited == [at for at in game.state.standing if at != WIZARD]


@pytest.mark.parametrize(
    ("orders", "fell_back"),
    [
        (["retreat", "attack", "retreat"], True),
        (["retreat", "attack", "attack", "attack"], False),
        (["auto", "auto", "attack", "retreat"], True),
    ],
)
def test_the_party_falls_back_when_half_of_those_who_vote_ask_to(orders, fell_back):
    game = Game(WOLVES).by_post(0, 1, 2, 3).enter()
    told = [game.do(order) for order in orders]
    assert ("stepped_back" in told[-1], "clash" in told[-1]) == (fell_back, not fell_back)


def test_hirelings_take_the_hints_and_a_victory_passes_the_lead():
    game = Game(e.Monsters(monster="zombie", count=2)).by_post(0, 1).enter()
    game.do("attack")
    assert {"turned", "destroyed"} & set(game.do("attack"))
    assert (game.state.victories, game.awaited) == (1, [BURGLAR])


def test_the_leader_decides_for_the_hirelings_when_no_players_hero_stands():
    game = Game(WOLVES).by_post(0, 1).set(WARRIOR, dead=True).set(BURGLAR, dead=True).enter()
    assert (game.awaited, game.actions) == ([WARRIOR], ["attack", "retreat", "auto"])


@pytest.mark.parametrize("players", [(0, 1), (0, 1, 0, None, 4, 5)])
def test_random_play_never_spends_an_idle_players_slots_and_always_awaits_somebody(players):
    rng, settings = Random(len(players)), Settings()
    roles = ("cleric", "wizard", "druid", "warrior", "burglar", "cleric")[: len(players)]
    state = GAME.seat_players(settings, GAME.start(settings, roles, rng).state, players)
    while not state.ending:
        seat = rng.choice(GAME.to_move(state))
        legal = GAME.actions(state, seat)
        assert GAME.choose(state, seat, rng) in legal
        before, state = state, GAME.play(state, seat, rng.choice(legal), rng).state
        for at, player in enumerate(players):
            if player not in (None, players[seat], *before.company.orders):
                assert len(state.heroes[at].spent) <= len(before.heroes[at].spent)
    assert state == type(state).model_validate_json(state.model_dump_json())
