from random import Random

import pytest

from rules.adnd import casting, checks, faiths, find_spell, turn_undead
from rules.adnd.advancement import gain_experience
from rules.adnd.handbook import handbook
from rules.adnd.priest import equip, hurt, learn_language, ordain, roll_abilities
from rules.adnd.terms import Threat
from tests.support.dice import LoadedDice
from tests.support.priests import priest, refusal, scores

CURE, BLESS = find_spell("Cure Light Wounds"), find_spell("Bless")


def test_who_may_be_ordained():
    rng = Random(1)
    assert ordain("A", "druid", "half_elf", scores(wisdom=12), LoadedDice(7)).hit_points == 7
    with refusal("priest-race"):
        ordain("A", "druid", "elf", scores(), rng)
    with refusal("priest-minimum", least=15, score=14):
        ordain("A", "druid", "human", scores(charisma=14), rng)
    with refusal("priest-minimum", least=9, score=8):
        ordain("A", "cleric", "dwarf", scores(wisdom=8), rng)


def test_rolled_abilities_are_rolled_again_only_when_too_low():
    dice = LoadedDice(*[1] * 12, 2, 3, 3, 3, 3, 3, 6, 6, 6)
    assert list(roll_abilities("cleric", dice).values()) == [3, 3, 3, 3, 9, 18]
    with refusal("priest-beyond-dice"):
        roll_abilities(faiths.require(faiths.sketch("A"), {"strength": 19}), dice)


@pytest.mark.parametrize(
    ("calling", "wisdom", "total"),
    [("cleric", 16, 1100), ("cleric", 15, 1000), ("druid", 18, 1000)],
)
def test_only_a_wise_cleric_gains_a_tenth_more(calling, wisdom, total):
    assert gain_experience(priest(calling, 1, wisdom), 1000, Random(1)).experience == total


def test_hit_dice_stop_at_nine_and_are_never_rolled_twice():
    eleventh = gain_experience(priest(level=7), 620_000, LoadedDice(8, 1))
    assert (eleventh.level, eleventh.hit_points) == (11, 7 * 5 + 8 + 1 + 4)
    fallen = gain_experience(eleventh, -620_000, Random(1))
    assert (fallen.level, fallen.hit_points) == (7, 35)
    assert gain_experience(fallen, 620_000, LoadedDice(2, 2)) == eleventh
    with refusal("priest-experience-negative"):
        gain_experience(fallen, -55_001, Random(1))


def test_experience_alone_takes_a_druid_only_to_eleven():
    assert gain_experience(priest("druid"), 5_500_000, Random(1)).level == 11
    assert gain_experience(priest("druid", 16), 1_000_000, Random(1)).level == 18
    assert gain_experience(priest("druid", 16), -1, Random(1)).level == 11


def test_a_lost_level_takes_its_slots_but_returns_no_cast_spell():
    before = priest(level=2, wisdom=12, ready=(BLESS.id,), spent=(CURE.id,), wounds=9)
    after = gain_experience(before, -1, Random(1))
    assert (after.ready, after.spent, after.hit_points) == ((), (CURE.id,), 1)


@pytest.mark.parametrize(
    ("who", "spell", "code"),
    [
        (priest("cleric", 20, 18), "Entangle", "priest-sphere"),
        (priest("cleric", 20, 18), "Produce Fire", "priest-sphere-minor"),
        (priest("druid", 20, 18), "Tongues", "priest-sphere-minor"),
        (priest("cleric", 20, 16), "Heal", "priest-wisdom-gate"),
        (priest("cleric", 20, 17), "Gate", "priest-wisdom-gate"),
        (priest("cleric", 2, 18), "Aid", "priest-spell-too-high"),
    ],
)
def test_what_cannot_be_prepared(who, spell, code):
    with refusal(code):
        casting.prepare(who, find_spell(spell))


def test_a_day_of_spells():
    cleric = casting.prepare(priest(wisdom=14, wounds=4), CURE, 3)  # 1 slot, and 2 for Wisdom.
    cleric = casting.prepare(casting.forget(cleric, CURE), BLESS)
    cleric, done = casting.cast(cleric, CURE, LoadedDice(3), on_self=True)
    assert (done.healing.total, cleric.hit_points) == (3, 4)
    with refusal("priest-slots-full", free=0):
        casting.prepare(cleric, BLESS)
    with refusal("priest-day-begun"):
        casting.forget(cleric, BLESS)
    cleric, _ = casting.cast(cleric, BLESS, Random(1))
    with refusal("priest-spell-spent"):
        casting.cast(cleric, BLESS, Random(1))
    with refusal("priest-down"):
        casting.cast(hurt(cleric, 99), CURE, Random(1))
    rested = casting.rest(cleric)
    assert (sorted(rested.ready), rested.hit_points) == ([BLESS.id, CURE.id, CURE.id], 5)


@pytest.mark.parametrize(("face", "failed"), [(20, True), (21, False)])
def test_low_wisdom_loses_spells(face, failed):
    after, done = casting.cast(priest(wisdom=9, ready=(BLESS.id,)), BLESS, LoadedDice(face))
    assert (done.failed, after.ready) == (failed, ())


def test_heal_mends_everything_and_aid_is_lost_first():
    cleric = priest(level=11, wisdom=17, wounds=40, ready=("heal", "aid"))
    cleric, _ = casting.cast(cleric, find_spell("heal"), Random(1), on_self=True)
    cleric, _ = casting.cast(cleric, find_spell("aid"), LoadedDice(6), on_self=True)
    assert (hurt(cleric, 5).hit_points, hurt(cleric, 8).hit_points) == (49, 47)


@pytest.mark.parametrize("calling", ["cleric", "druid"])
def test_filling_slots_keeps_to_the_rules(calling):
    for level in range(1, 21):
        full = casting.fill_slots(priest(calling, level, 18, ready=(BLESS.id,)))
        assert full.free_slots == (0,) * 7
        assert set(full.ready) <= {spell.id for spell in full.castable}


def test_filling_slots_takes_what_an_adventurer_would():
    """A cleric of level 5 with Wisdom 12 has slots of 3, 3 and 1."""
    assert casting.fill_slots(priest("cleric", 5, 12, ready=(BLESS.id,))).ready == (
        *("bless", "cure_light_wounds", "command"),
        *("hold_person", "aid", "spiritual_hammer"),
        "dispel_magic",
    )


@pytest.mark.parametrize(
    ("calling", "nature", "passed"),
    [
        ("druid", "fire", True),
        ("druid", "electricity", True),
        ("druid", None, False),
        ("cleric", "fire", False),
        ("cleric", "mind", True),
    ],
)
def test_a_save_of_thirteen_against_fifteen(calling, nature, passed):
    check = checks.saving_throw(priest(calling, 1, 16), Threat.SPELL, LoadedDice(13), nature)
    assert check.passed == passed


def test_turning():
    assert turn_undead(1, "skeleton", LoadedDice(9)).result == "failed"
    assert turn_undead(1, "skeleton", LoadedDice(10, 2, 3)).affected.total == 5
    assert turn_undead(1, "lich", Random(1)).result == "beyond"
    assert turn_undead(4, "skeleton", Random(1)).check is None
    routed = turn_undead(8, "skeleton", LoadedDice(6, 6, 1, 2))
    assert (routed.result, routed.affected.total, routed.also_turned.total) == ("destroyed", 12, 3)


def test_gear():
    assert equip(equip(priest(), "plate_armour"), "mace").gear == {
        "armour": "plate_armour",
        "weapon": "mace",
    }
    assert equip(equip(priest("druid"), "wooden_shield"), "wooden_shield").gear == {}
    for calling, item in (("cleric", "sword"), ("druid", "chain_mail"), ("druid", "metal_shield")):
        with refusal("priest-gear"):
            equip(priest(calling), item)


def test_a_druid_learns_a_language_at_each_level_from_the_third():
    with refusal("priest-languages-full", level=3):
        learn_language(priest("druid", 2), "Elvish")
    druid = learn_language(learn_language(priest("druid", 4), "эльфийский"), "Owlish")
    assert druid.languages == ("elf", "Owlish")
    with refusal("priest-languages-full", level=5):
        learn_language(druid, "Draconic")
    assert learn_language(druid, "owlish").languages == ("elf",)
    with refusal("priest-no-power"):
        learn_language(priest("cleric", 9), "Elvish")


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({}, []),
        ({"powers": ()}, ["no-powers"]),
        ({"own_powers": ("Flies", "Swims")}, ["many-powers"]),
        ({"weapons": tuple(faiths.options("weapons"))}, ["wide-arsenal", "warlike"]),
        ({"weapons": ("sword",), "major": ("all", "combat"), "minor": ()}, []),
        ({"weapons": ("net",)}, ["peaceful"]),
        ({"major": ("all", "sun"), "minor": ()}, ["weak"]),
        ({"major": tuple(handbook().spheres)}, ["vast"]),
    ],
)
def test_advice_on_variations_of_the_cleric(changes, advice):
    assert faiths.advice(handbook().faiths["cleric"].but(**changes)) == advice


def test_a_sphere_has_one_kind_of_access():
    faith = faiths.pick(faiths.sketch("A"), "major", ["sun", "plant"])
    faith = faiths.pick(faith, "minor", ["sun"])
    assert (faith.major, faith.minor) == (("all", "plant"), ("sun",))
    with refusal("not-offered"):
        faiths.pick(faith, "weapons", ["plate_armour"])
    with refusal("faith-wisdom"):
        faiths.require(faith, {"wisdom": 8})
