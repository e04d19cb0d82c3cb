"""Flights, cards, quests and the shop."""

import pytest

from rules.core.refusal import Refusal
from rules.rangers.galaxy import Place
from rules.rangers.ships import FIRST_SHIP
from rules.rangers.state import Contract, Settings
from tests.support.rangers import WARSHIP, Game


def refusal(game, action):
    with pytest.raises(Refusal) as caught:
        game.do(action)
    return caught.value.code, caught.value.values


def on_quest(quest, **ranger):
    """It is taken at Deneb in round 1, and round 2 begins."""
    game = Game(**ranger).stack("quests", quest, "pizza", "jars", "egg")
    game.do("fly:1", 1)
    game.do("accept")
    game.next_round()
    return game


def test_a_long_trip_ends_the_turn_and_continues_on_the_next():
    game = Game()
    game.do("fly:3", 6)
    assert (game.me.place, game.me.course) == (Place(system=2, towards=3, dots=3), 3)
    assert (game.state.seat, game.me.credits) == (1, 1000)
    game.next_round()
    assert "stay" not in game.actions
    game.do("fly:3", 5)
    assert (game.me.docked, game.me.course, game.me.credits) == (3, None, 1200)


def test_a_classic_engine_has_no_afterburner():
    game = Game(Settings(rules="classic"))
    game.do("fly:1", 1)
    assert game.me.place == Place(system=0, towards=1, dots=1)


def test_the_grabber_pays_for_an_arrival_and_not_for_staying():
    game = Game(gear=(*FIRST_SHIP, "ectogenic_grabber"))
    game.do("fly:1", 1)
    assert game.me.credits == 1000 + 300 + 200
    game.next_round()
    game.do("stay")
    assert (game.me.credits, game.state.offer) == (1500, None)
    assert "buy:lezka" in game.actions


def test_a_mishap_makes_no_debt_and_a_headwind_lasts_one_flight():
    game = Game(credits=30).stack("information", "moths")
    game.do("fly:1", 1)
    assert game.me.credits == 0
    game.next_round()
    [flight] = game.do("fly:3", 3)
    assert (flight.left, game.me.wind) == (8, 0)


@pytest.mark.parametrize(
    ("card", "gear", "action", "purse", "seat"),
    [
        ("baron", FIRST_SHIP, "avoid", 600, 0),
        ("baron", FIRST_SHIP, "fight", 800, 1),
        ("parrot", WARSHIP, "fight", 1400, 0),
        ("prince", FIRST_SHIP, "help", 1600, 0),
        ("wedding", FIRST_SHIP, "avoid", 1000, 0),
    ],
)
def test_an_encounter_comes_before_the_port(card, gear, action, purse, seat):
    game = Game(gear=gear).stack("information", card)
    game.do("fly:1", 1)
    assert "end" not in game.actions
    game.do(action)
    assert (game.me.credits, game.state.seat) == (purse, seat)


def test_a_delivery_pays_on_its_last_round():
    game = on_quest("apology")
    [contract] = game.me.contracts
    game.do("stay")
    game.next_round()
    game.do(f"fly:{contract.target}", 6)
    assert (game.me.quests, game.me.credits) == (1, 1000 + 200 + 200 + 1200)
    assert game.me.medals == ("order_of_punctuality",)


def test_a_late_delivery_fails_and_its_card_goes_under_the_deck():
    game = on_quest("apology")
    for _ in range(2):
        assert game.me.contracts
        game.do("stay")
        game.next_round()
    assert (game.me.contracts, game.me.quests) == ((), 0)
    assert game.state.piles["quests"][-1] == "apology"


def test_a_hunt_pays_only_on_the_return():
    game = on_quest("driller", gear=WARSHIP)
    game.do(f"fly:{game.me.contracts[0].target}", 6)
    game.do("fight")
    assert (game.me.quests, game.me.credits) == (0, 1400)
    game.next_round()
    game.do("fly:1", 6)
    assert (game.me.quests, game.me.credits) == (1, 1600 + 900)


def test_a_guard_is_attacked_every_other_turn_and_paid_after_the_last():
    game = on_quest("queue", gear=WARSHIP)
    attacks = []
    for _ in range(3):
        assert not game.me.quests
        game.do("stay")
        attacks.append("fight" in game.actions)
        if attacks[-1]:
            game.do("fight")
        game.next_round()
    assert (attacks, game.me.quests) == ([True, False, True], 1)
    assert game.state.fighter(0).armour == 130, "the frying pan is mounted"


def test_a_guard_who_flies_away_fails():
    game = on_quest("queue")
    game.do("fly:0", 1)
    assert (game.me.contracts, game.me.quests) == ((), 0)


def test_a_parcel_needs_room_in_the_hold():
    game = on_quest("finale")
    game.do("fly:0", 1)
    assert refusal(game, "accept")[0] == "rangers-hold-full"
    game.do("drop:finale")
    game.do("accept")
    assert [contract.quest for contract in game.me.contracts] == ["pizza"]


def test_a_purchase_fills_a_free_slot_and_then_trades_in_the_weakest():
    game = Game()
    game.do("stay")
    game.do("buy:lezka")
    assert (game.state.fighter(0).weapons, game.me.credits) == ((15, 5), 700)
    assert refusal(game, "buy:industrial_laser")[0] == "rangers-no-better"
    game.do("buy:lezka")
    assert (game.state.fighter(0).weapons, game.me.credits) == ((15, 15), 700 - 300 + 50)
    assert refusal(game, "buy:wave_radar") == ("rangers-too-dear", {"short": 50})


def test_a_hull_limits_the_engine_and_the_parcels():
    game = Game(credits=20000, contracts=(Contract(quest="pizza", origin=0, target=4, due=9),))
    game.do("stay")
    assert refusal(game, "buy:flow_engine") == ("rangers-engine-class", {"needs": 2, "allows": 1})
    assert refusal(game, "buy:nanochitin_hull")[0] == "rangers-hold-small"
    game.do("buy:rogost_hull")
    game.do("buy:flow_engine")
    assert game.state.ship(0).dice == 2


def test_an_artefact_works_only_in_a_slot():
    game = Game(credits=2000, gear=(*FIRST_SHIP, "third_hand"))
    assert game.state.ship(0).room.weapons == 2
    game.do("stay")
    game.do("buy:rogost_hull")
    assert game.state.ship(0).room.weapons == 4


def test_the_hull_the_engine_and_the_last_gun_cannot_be_sold():
    game = Game(gear=(*FIRST_SHIP, "lezka"))
    game.do("stay")
    game.do("sell:lezka")
    assert (game.me.credits, game.me.earned) == (1150, 0)
    assert not [action for action in game.actions if action.startswith("sell")]


def test_a_prize_displaces_the_weakest_gun_and_what_the_hold_cannot_take_is_sold():
    game = Game(gear=(*FIRST_SHIP, "lezka", "fragment_cannon")).stack("information", "garage")
    game.do("fly:1", 1)
    assert game.state.fighter(0).weapons == (25, 15)
    assert [item.id for item in game.state.ship(0).spares] == ["fragment_cannon"]
    assert game.me.credits == 1050


# Guns of 20, 20 and 20, bonus 10 and armour 15: a match for a raider, and too much for a dinghy.
GUNBOAT = ("rogost_hull", "diving_engine", "subtransfer_radar", *["rocket_launcher"] * 3)


@pytest.mark.parametrize(
    ("gear", "card", "foe", "reward"),
    [
        (FIRST_SHIP, "parrot", "dinghy", 400),
        (GUNBOAT, "parrot", "raider", 400 + 1000 - 300),
        (GUNBOAT, "baron", "flagship", 3000),
        (WARSHIP, "parrot", "dinghy", 400),
    ],
    ids=["a-match", "outgunned", "never-weaker", "nobody-would-come"],
)
def test_outgunned_pirates_send_for_a_bigger_ship(gear, card, foe, reward):
    game = Game(gear=gear).stack("information", card)
    game.do("fly:1", 1)
    [met] = game.state.encounters
    assert (met.foe, met.reward.credits) == (foe, reward)


def test_a_quest_keeps_the_foe_and_the_pay_that_it_was_offered_with():
    game = on_quest("lunch", gear=GUNBOAT)
    game.state = game.state.but(rangers=(game.me.but(gear=WARSHIP), game.state.rangers[1]))
    game.do("stay")
    fought, *_ = game.do("fight")
    assert (fought.foe, game.me.credits) == ("raider", 1200 + 700 + 1000 - 300)
