"""Fights, and the priest tables in them."""

from random import Random

import pytest

from rules.dungeon import GAME, magic
from rules.dungeon import encounters as e
from rules.dungeon.content import tome
from rules.dungeon.items import Item
from rules.dungeon.turn import Turn
from tests.support.dungeon import BURGLAR, PRIEST, WARRIOR, WIZARD, Game

CASTERS = ("cleric", "druid", "wizard")


def fight(monster, count, guardian="", **more):
    return Game(e.Monsters(monster=monster, count=count, guardian=guardian), **more).enter()


def masters(game):
    """Casters who know every spell, and a wounded one among them."""
    for at in range(len(CASTERS)):
        game.set(at, level=10, wisdom=18, wounds=20, learnt=tuple(tome().spells))
    return game


def test_the_number_of_monsters_is_only_hinted_at():
    assert [e.crowd(count) for count in range(1, 16)] == ["one"] + ["group"] * 2 + ["band"] * 12


def test_stepping_back_changes_nothing():
    game = Game(e.Monsters(monster="wolf", count=4))
    before = game.state
    game.enter().do("retreat")
    assert (game.state.heroes, game.state.zones, game.state.fight) == (
        before.heroes, before.zones, None,
    )  # fmt: skip


def test_an_easy_fight_is_one_order_and_the_monsters_do_not_return():
    game = fight("rat", 3)
    assert {"victory", "gold"} <= game.do("attack").keys()
    assert not game.state.zone.spots


def test_a_hard_fight_stops_to_ask_when_somebody_is_in_peril():
    game = fight("troll", 3)
    game.do("attack")
    assert game.state.fight
    assert min(hero.health for hero in game.state.heroes) <= 10


def test_the_faster_side_strikes_first():
    """A wolf has speed 16 and 15 hit points, and both sides roll 20 to hit."""
    sword = (Item(id="sword", damage=15),)
    quick = fight("wolf", 1, party=["warrior"]).set(0, pack=sword, speed=17, wounds=29)
    assert "victory" in quick.do("attack", 20, 15)
    slow = fight("wolf", 1, party=["warrior"]).set(0, pack=sword, speed=15, wounds=29)
    slow.do("attack", 20, 1)
    assert GAME.outcome(slow.state).winners == ()


@pytest.mark.parametrize(("hour", "damage"), [(12, 8), (23, 12)])
def test_a_burglars_first_blow_is_double_and_by_night_triple(hour, damage):
    game = fight("rat", 1, party=["burglar"], minutes=hour * 60).set(0, speed=20)
    game.set(0, pack=(Item(id="dagger", damage=4),))
    assert game.do("attack", 20, 4)["best_blow"].amount == damage


def test_a_cleric_of_level_5_turns_2d6_wights_on_a_10_and_has_one_attempt():
    failed = fight("wight", 6)
    assert "unturned" in failed.do("turn", 9)
    assert "turn" not in failed.actions
    assert fight("wight", 6).do("turn", 10, 1, 3)["turned"].amount == 4


def test_only_a_cleric_turns_and_only_the_undead():
    assert "turn" not in fight("skeleton", 6, party=["druid", "wizard"]).actions
    assert "turn" not in fight("wolf", 4).actions


def test_a_guardian_is_not_turned_with_its_retinue_and_its_death_wins():
    game = fight("ghoul", 2, "barrow_king")
    game.do("turn", 20, 6, 6)
    assert [foe.id for foe in game.state.fight.foes] == ["barrow_king"]
    game.set(WARRIOR, strength=1000, speed=20, wounds=0).do("attack", 20)
    assert GAME.outcome(game.state).winners == (0,)


def test_a_druid_talks_beasts_out_of_a_fight():
    assert "talk" not in fight("wolf", 4).actions
    game = fight("wolf", 4, party=["druid"]).set(0, charisma=17)
    assert "victory" in game.do("talk", 10)
    assert game.state.gold == 0


@pytest.mark.parametrize(("priest", "dies"), [("cleric", False), ("warrior", True)])
def test_a_standing_priest_helps_the_fallen_save_against_death(priest, dies):
    """At level 5 the save is 9."""
    trap = e.Trap(fixture="well", quality=3, clue="hands", prize=Item(id="shield"))
    game = Game(trap, party=[priest, "burglar"]).set(BURGLAR, wounds=20).enter()
    game.do(f"who:{BURGLAR}", 3)
    assert game.hero(BURGLAR).dead == dies


def test_slots_are_the_priest_tables():
    game = Game()
    assert game.hero(PRIEST).slots == (3, 3, 1)
    assert game.set(PRIEST, level=7).hero(PRIEST).slots == (3, 3, 3, 1)
    assert game.set(PRIEST, level=5, wisdom=16).hero(PRIEST).slots == (5, 5, 1)


def test_spheres_decide_what_a_priest_is_offered():
    cleric, druid = (set(fight("wolf", 4, party=[faith]).actions) for faith in CASTERS[:2])
    assert {"cast:entangle", "cast:call_lightning"} <= druid - cleric
    assert "cast:prayer" in cleric - druid


def test_a_cure_heals_the_worst_hurt_by_its_dice_and_spends_a_slot():
    game = Game(e.Wall()).set(WARRIOR, wounds=5).set(WIZARD, wounds=29)
    for face in (8, 3, 1):
        game.do("cast:cure_light_wounds", face)
    assert game.hero(WIZARD).wounds == 29 - 12
    assert "cast:cure_light_wounds" not in game.actions


def situations():
    """Between them, every spell is offered."""
    for monster in ("witch", "spider", "wight", "imp"):
        yield masters(fight(monster, 6, party=CASTERS))
    yield masters(fight("ghoul", 6, "bone_mother", party=CASTERS))
    hidden = e.Wall(), e.Key(key="flat_key")
    for spot in (e.Obstacle(barrier="door", quality=7), e.Inscription(source="book", quality=15)):
        yield masters(Game(spot, *hidden, party=(*CASTERS, "warrior")).enter()).set(3, dead=True)


def test_every_spell_on_offer_does_something_and_fits_in_a_menu():
    offered = set()
    for game in situations():
        spells = magic.castable(game.state)
        assert sum(spell.priestly for spell in spells) <= 25
        for spell, caster in spells.items():
            turn = Turn(game.state, Random(0))
            magic.take_effect(turn, caster, spell)
            assert turn.state != game.state, spell.id
            offered.add(spell.id)
    assert offered == set(tome().spells)


def test_a_held_foe_does_not_strike():
    game = fight("ogre", 1, party=["wizard"])
    game.do("cast:drowse")
    assert (game.hero(0).wounds, game.state.fight.rounds) == (0, 1)


def test_a_ward_turns_a_hit_into_a_miss():
    """An orc's THAC0 is 15, so against armour 10 it hits on a 5."""
    wounds = []
    for spell in ("bless", "barkskin"):
        game = fight("orc", 1, party=["druid"]).set(0, pack=())
        game.do(f"cast:{spell}", 6, 4)
        wounds.append(game.hero(0).wounds)
    assert wounds == [5, 0]
