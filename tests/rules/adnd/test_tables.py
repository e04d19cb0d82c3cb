"""Every cell of the tables, against the reference figures."""

import re

import pytest

from rules import adnd
from rules.adnd.handbook import handbook
from rules.adnd.tables import level_row, wisdom_row
from rules.adnd.terms import Threat
from tests.support.priests import FIGURES, refusal

LEVELS = range(1, 21)
ENTRIES = [(sphere, spell) for sphere, spells in FIGURES["spheres"].items() for spell in spells]


@pytest.mark.parametrize("calling", ["cleric", "druid"])
def test_each_level_begins_at_its_experience(calling):
    for level in LEVELS:
        xp = FIGURES["xp"][calling][str(level)]
        assert adnd.level_for(calling, xp) == level
        assert level == 1 or adnd.level_for(calling, xp - 1) == level - 1
    assert adnd.level_for(calling, 10**9) == 20


def test_hit_dice_thac0_and_saves():
    for level in LEVELS:
        assert level_row(level).hit_dice == FIGURES["hit_dice"][str(level)]
        assert level_row(level).thac0 == FIGURES["thac0"][str(level)]
        band = next(one for one in FIGURES["saves"] if level <= (one["max_level"] or 20))
        assert [adnd.save_needed(level, threat) for threat in Threat] == band["values"]


@pytest.mark.parametrize("wisdom", range(1, 26))
def test_slots_and_wisdom(wisdom):
    row = FIGURES["wisdom"][str(wisdom)]
    assert wisdom_row(wisdom).failure == row["spell_failure_percent"]
    assert wisdom_row(wisdom).defence == row["magical_defense_adjustment"]
    assert list(wisdom_row(wisdom).bonus) == row["bonus_spells"]
    for level in LEVELS:
        *low, sixth, seventh = FIGURES["spell_slots"][str(level)]
        slots = (*low, sixth * (wisdom >= 17), seventh * (wisdom >= 18))
        assert adnd.spell_slots(level, wisdom) == slots
        extra = tuple(n and n + more for n, more in zip(slots, row["bonus_spells"], strict=True))
        assert adnd.spell_slots(level, wisdom, bonus=True) == extra


def test_the_spheres_hold_their_spells():
    spells = handbook().spells.values()
    held = {(sphere, spell.name, spell.level) for spell in spells for sphere in spell.spheres}
    assert held == {(sphere.lower(), one["name"], one["level"]) for sphere, one in ENTRIES}
    assert (len(handbook().spheres), len(spells), len(held)) == (16, 173, 198)


@pytest.mark.parametrize("calling", ["cleric", "druid"])
@pytest.mark.parametrize("wisdom", [12, 16, 17, 18])
def test_what_can_be_cast(calling, wisdom):
    access = FIGURES["sphere_access"][calling]
    for level in LEVELS:
        top = min(sum(map(bool, FIGURES["spell_slots"][str(level)])), max(5, wisdom - 11))
        expected = {
            (one["level"], one["name"])
            for sphere, one in ENTRIES
            if one["level"] <= top
            and (sphere in access["major"] or (sphere in access["minor"] and one["level"] <= 3))
        }
        found = adnd.spells_for(calling, level, wisdom)
        assert [(spell.level, spell.name) for spell in found] == sorted(expected)


def test_the_turning_table():
    columns = [*range(9), 9, 9, 10, 10, *[11] * 7]
    for name, cells in FIGURES["turning"].items():
        found = [adnd.turning_needed(level, name.split()[0].lower()) for level in LEVELS]
        assert found == [cells[column] or "-" for column in columns]


def test_weapons_by_deity():
    book = handbook()
    found = {
        deity.name.en: [book.gear[key].name.en for key in deity.weapons]
        for deity in book.deities.values()
    }
    wind = ["blowgun", "blowgun thorns"]
    assert found == FIGURES["deity_weapons"] | {"Wind": wind}


@pytest.mark.parametrize("calling", ["cleric", "druid"])
def test_the_classes(calling):
    faith, figures = handbook().faiths[calling], FIGURES["classes"][calling]
    assert faith.minimums == figures["minimums"]
    assert [handbook().races[key].name.en for key in faith.races] == figures["races"]
    blunt = ["club", "mace", "staff", "pole", "flail", "hammer"]
    assert set(faith.weapons) == set(figures["weapons"] if calling == "druid" else blunt)


def test_healing_dice():
    found = {one.name: one.healing.dice for one in handbook().spells.values() if one.healing}
    dice = {name: re.match(r"\d+d\S+|", words)[0] for name, words in FIGURES["healing"].items()}
    assert found == {name: formula or None for name, formula in dice.items()}


def test_what_is_off_the_tables_is_refused():
    with refusal("priest-level-range"):
        adnd.spell_slots(21, 18)
    with refusal("priest-wisdom-range"):
        adnd.spells_for("druid", 1, 26)
    with refusal("priest-experience-negative"):
        adnd.level_for("cleric", -1)
    with refusal("faith-unknown"):
        adnd.level_for("paladin", 0)
