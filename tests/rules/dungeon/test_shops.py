"""The six kinds of shop, in a zone where a fight brings in 40 gold."""

import pytest

from rules.core.refusal import Refusal
from rules.dungeon.encounters import Shop, Wall
from rules.dungeon.items import Item
from tests.support.dungeon import BURGLAR, PRIEST, WARRIOR, WIZARD, Game

SHIELD = Item(id="shield", quality=6)


def shop(trade, *others, gold=1000, **stock):
    return Game(Shop(trade=trade, **stock), *others, gold=gold).enter()


def test_a_workshop_sells_at_the_ladders_price_and_buys_spares_at_half():
    game = shop("workshop", wares=(SHIELD,))
    assert f"buy:shield:{WIZARD}" not in game.actions
    game.set(WARRIOR, pack=(Item(id="flat_key"),)).do(f"buy:shield:{WARRIOR}")
    assert game.state.gold == 1000 - 80
    game.set(WIZARD, pack=(Item(id="shield", quality=4),)).do("sell")
    assert game.state.gold == 920 + 10
    assert game.hero(WARRIOR).pack == (Item(id="flat_key"), SHIELD)


def test_charisma_lowers_prices():
    game = shop("workshop", wares=(SHIELD,)).set(BURGLAR, charisma=20)
    assert game.do(f"buy:shield:{WARRIOR}")["paid"].amount == 64


def test_a_party_that_cannot_pay_is_told_the_price():
    with pytest.raises(Refusal) as refusal:
        shop("workshop", wares=(SHIELD,), gold=79).do(f"buy:shield:{WARRIOR}")
    assert (refusal.value.code, refusal.value.values) == ("dungeon-poor", {"price": 80, "gold": 79})


def test_a_library_teaches_spells_and_sells_secrets():
    game = shop("library", Wall())
    assert "thunderbolt" not in {spell.id for spell in game.hero(WIZARD).spells}
    game.do("spell:thunderbolt")
    assert "thunderbolt" in {spell.id for spell in game.hero(WIZARD).spells}
    game.do("archive")
    assert {fact.topic for fact in game.state.known} == {"guardian", "solid_wall"}
    assert not {"archive", "spell:thunderbolt"} & set(game.actions)


def test_a_monastery_raises_and_heals():
    game = shop("temple").set(BURGLAR, dead=True, wounds=30)
    game.do(f"raise:{BURGLAR}")
    assert game.hero(BURGLAR).health == 15
    game.do("cure")
    assert game.hero(BURGLAR).health == 30


def test_a_hall_sells_earned_levels_one_by_one():
    """By the priest tables a cleric has level 7 at 55,000 and level 8 at 110,000."""
    game = shop("hall").set(PRIEST, experience=109_999)
    assert f"train:{WARRIOR}" not in game.actions
    assert [game.do(f"train:{PRIEST}")["paid"].amount for _ in range(2)] == [40, 120]
    assert game.hero(PRIEST).level == 7
    assert f"train:{PRIEST}" not in game.actions


def test_one_click_buys_all_the_levels_that_the_purse_allows():
    game = shop("hall", gold=199).set(PRIEST, experience=55_000).set(WIZARD, experience=55_000)
    game.do("train_all")
    assert ([hero.level for hero in game.state.heroes], game.state.gold) == ([5, 5, 6, 6], 119)


def test_a_university_teaches_a_hero_a_course_once():
    game = shop("university", lessons=("athletics",))
    game.do(f"course:athletics:{WARRIOR}")
    assert game.hero(WARRIOR).score("strength") == 14
    assert f"course:athletics:{WARRIOR}" not in game.actions


def test_an_inn_has_food_rumours_and_beds():
    game = shop("inn").set(PRIEST, wounds=29, spent=(1,))
    for action in ("food", "rumour", "beds"):
        game.do(action)
    assert (game.state.food, game.state.knows_weakness) == (2, True)
    assert (game.hero(PRIEST).health, game.hero(PRIEST).spent) == (30, ())
