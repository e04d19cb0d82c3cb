"""The encounters that are not fights or shops. The tables here are copied from the article."""

from random import Random

import pytest

from rules.dungeon import encounters as e
from rules.dungeon import sight
from rules.dungeon.items import Item, forge
from rules.dungeon.state import Fact
from tests.support.dice import LoadedDice
from tests.support.dungeon import BURGLAR, PRIEST, WARRIOR, WIZARD, Game

PRICES = [2, 3, 6, 10, 20, 40, 80, 150, 300, 600, 1200, 2400, 5000, 10000, 20000, 40000]
MODIFIED = [
    "speed", "dexterity", "strength", "armour", "health", "intelligence", "charisma", "wisdom",
]  # fmt: skip
JUNK = tuple(Item(id="shield", quality=quality) for quality in (6, 5, 4, 3, 2, 1))
HELMET = Item(id="helmet", quality=8)


def trap(quality):
    return e.Trap(fixture="barrel", quality=quality, clue="hands", prize=HELMET)


def test_a_shield_climbs_the_ladder():
    shields = [forge("shield", quality, Random(0)) for quality in range(16)]
    assert [shield.price for shield in shields] == PRICES
    assert [shield.armour for shield in shields] == [-quality for quality in range(16)]


def test_a_wooden_sword_deals_4_and_a_bronze_one_6_to_12():
    assert forge("sword", 1, LoadedDice()).damage == 4
    assert [forge("sword", 2, LoadedDice(face, face)).damage for face in (1, 4)] == [6, 12]


def test_a_full_pack_gives_up_its_last_item():
    game = Game(e.Loot(item=HELMET), party=["warrior"]).set(0, pack=JUNK).enter()
    assert game.do("who:0")["dropped"].item == JUNK[-1]
    assert set(game.hero(0).pack) == {HELMET, *JUNK[:-1]}


def test_spare_gear_goes_to_whoever_gains_by_it():
    game = Game(e.Loot(item=HELMET)).set(PRIEST, pack=(HELMET,)).set(BURGLAR, pack=(HELMET,))
    assert game.enter().do(f"who:{WIZARD}")["passed_on"].hero == WARRIOR
    assert game.hero(WARRIOR).wearing("helmet") == HELMET


def test_a_key_goes_unasked_to_the_first_hero_with_room():
    game = Game(e.Key(key="white_rose")).set(WARRIOR, pack=JUNK)
    assert game.do("rest")["key"].hero == BURGLAR


def test_a_key_takes_the_place_of_something_else_and_is_never_dropped():
    game = Game(e.Key(key="white_rose"), e.Loot(item=HELMET), party=["warrior"]).set(0, pack=JUNK)
    assert game.do("rest")["dropped"].item == JUNK[-1]
    assert game.do("who:0")["dropped"].item == JUNK[-2]
    assert game.state.bearer("white_rose")


def test_a_lock_takes_its_own_key_and_keeps_it():
    stairs = e.Lock(kind="stairs", key="flat_key")
    assert Game(stairs).set(WIZARD, pack=(Item(id="golden_key"),)).enter().state.depth == 0
    game = Game(stairs).set(WIZARD, pack=(Item(id="flat_key"),)).enter()
    assert (game.state.depth, game.hero(WIZARD).pack) == (1, ())


@pytest.mark.parametrize(("quality", "needed"), [(0, 7), (8, 15), (15, 22)])
def test_an_inscription_needs_intelligence(quality, needed):
    game = Game(e.Inscription(source="runes", quality=quality))
    game.set(0, intelligence=needed - 1).set(1, intelligence=needed).enter()
    assert "puzzled" in game.do("who:0")
    assert "who:0" not in game.actions
    assert "learnt" in game.do("who:1")


def test_an_inscription_tells_the_truth():
    game = Game(e.Inscription(source="book", quality=10), e.Wall(), trap(13))
    game.set(WIZARD, intelligence=17).enter().do(f"who:{WIZARD}")
    assert set(game.state.known) == {
        Fact(topic="guardian", subject="barrow_king"),
        Fact(topic="solid_wall", cell="C1"),
        Fact(topic="trap", cell="D1", subject="wizard"),
    }


@pytest.mark.parametrize("quality", range(16))
def test_a_modifier_gives_5_until_morning_or_1_for_good(quality):
    parameter, permanent = MODIFIED[quality // 2], quality % 2
    game = Game(e.Modifier(fixture="well", quality=quality)).enter()
    before, better = game.hero(0).score(parameter), -1 if parameter == "armour" else 1
    game.do("who:0")
    assert game.hero(0).score(parameter) == before + better * (1 if permanent else 5)
    assert "who:1" not in game.actions
    game.do("rest")
    assert game.hero(0).score(parameter) == before + better * permanent
    assert ("who:1" in game.actions) == (not permanent)


def test_a_well_fills_again_at_dusk_and_its_gift_lasts_the_night():
    well, shop = e.Modifier(fixture="well", quality=4), e.Shop(trade="inn")
    game = Game(well, shop, minutes=19 * 60 + 40).enter()
    game.do("who:0")
    assert "dusk" in game.do("go:C1")
    assert game.state.night
    assert "go:B1" in game.actions
    assert game.hero(0).score("strength") == 15


@pytest.mark.parametrize(
    ("quality", "parameter", "above"),
    [
        (0, "strength", 10), (1, "dexterity", 10), (2, "strength", 15), (3, "dexterity", 15),
        (4, "strength", 20), (5, "dexterity", 20), (6, "strength", 25), (7, "dexterity", 25),
    ],
)  # fmt: skip
def test_an_obstacle_needs_a_score_above_its_own(quality, parameter, above):
    game = Game(e.Obstacle(barrier="door", quality=quality), e.Shop(trade="inn"))
    game.set(0, **{parameter: above}).set(1, **{parameter: above + 1}).enter().do("who:0")
    assert game.hero(0).wounds
    assert "go:C1" not in game.actions
    game.do("who:1")
    assert "go:C1" in game.actions


def test_a_needed_door_can_be_forced_when_its_opener_is_dead():
    door = e.Obstacle(barrier="door", quality=2, needed=True)
    game = Game(door).set(WARRIOR, strength=16).set(WIZARD, wounds=29).enter()
    assert "force" not in game.actions
    game.set(WARRIOR, dead=True).do("force")
    assert not game.state.zone.spots
    assert [hero.health for hero in game.state.heroes] == [0, 27, 27, 1]


def test_a_sound_wall_hurts_the_fastest_and_a_harder_one_hurts_more():
    wounds = []
    for theme in ("burrows", "cellars", "citadel"):
        game = Game(e.Wall()).set(WIZARD, speed=11)
        game.state = game.state.but(zones=tuple(z.but(theme=theme) for z in game.state.zones))
        game.enter().do("charge")
        wounds.append(game.hero(WIZARD).wounds)
    assert 0 < wounds[0] < wounds[1] < wounds[2]


def test_a_weak_wall_looks_sound_until_it_is_tried():
    game = Game(
        e.Wall(weak=e.Obstacle(barrier="wall", quality=0)), e.Supplies(kind="gold", amount=80)
    )
    assert "B1" in sight.seen_walls(game.state, sight.look(game.state))
    assert "hollow" in game.set(WARRIOR, strength=11).enter().do("charge")
    game.do(f"who:{WARRIOR}")
    assert game.state.gold == 80


def test_onward_passes_by_a_wall_that_is_known_to_be_sound():
    game = Game(e.Wall())
    assert sight.next_stop(game.state).cell == "B1"
    game.do("cast:echo")
    assert sight.next_stop(game.state) is None


@pytest.mark.parametrize("quality", range(16))
def test_a_trap_rewards_one_role_and_hurts_the_others(quality):
    right = (WARRIOR, BURGLAR, PRIEST, WIZARD)[quality // 4]
    wrong = (right + 1) % 4
    game = Game(trap(quality)).enter()
    game.do(f"who:{wrong}")
    assert game.hero(wrong).wounds == (2, 4, 8, 16)[quality % 4]
    assert game.do(f"who:{right}")["rewarded"].item == HELMET
    assert not game.state.zone.spots


def test_only_the_nearest_new_place_in_a_corridor_is_seen():
    game = Game(e.Shop(trade="inn"), trap(0), e.Monsters(monster="wolf", count=2), trap(0))
    seen = []
    for cell in ("B1", "C1", "D1"):
        game.do(f"go:{cell}")
        seen.append(max(sight.look(game.state).seen))
    assert seen == ["C1", "D1", "D1"]


def test_camp_costs_food_and_restores_slots_and_a_third_of_health():
    game = Game(e.Shop(trade="inn")).set(PRIEST, wounds=25, spent=(1, 3))
    game.do("rest")
    assert (game.hero(PRIEST).wounds, game.hero(PRIEST).spent) == (15, ())
    assert game.state.minutes == (24 + 6) * 60
    assert "rest" not in game.actions
