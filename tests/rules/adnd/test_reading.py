import pytest

from rules.adnd import find_spell, read_experience
from rules.adnd.handbook import handbook
from rules.adnd.reading import read_abilities, read_minimums
from tests.support.priests import FIGURES, refusal


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "27500",
            "27 500",
            "27\u00a0500",
            "27\u202f500",
            "27,500",
            "27.500",
            "27'500",
            " +27500 ",
        ),
        *("27.5k", "27,5К", "27.5 k", "27,5 тыс.", "27 500 XP", "27500 опыта", "0.0275m"),
    ],
)
def test_experience_as_people_write_it(typed):
    assert read_experience(typed) == 27_500


def test_large_and_negative_experience():
    typed = ["1.125m", "1,125,000", "1 125k", "3,5 млн", "−2k", "-500", "0"]
    assert list(map(read_experience, typed)) == [*[1_125_000] * 3, 3_500_000, -2000, -500, 0]


@pytest.mark.parametrize(
    "typed",
    ["", "k", "27.5", "27,50", "1,234.567", "1.2345k", "1e6", "10³", "2 3", "9" * 50, "1000m"],
)
def test_doubtful_experience_is_refused(typed):
    with refusal("priest-experience-unreadable"):
        read_experience(typed)


def test_every_spell_is_found_by_each_of_its_names():
    for entry in (one for spells in FIGURES["spheres"].values() for one in spells):
        assert find_spell(entry["name"]).name == entry["name"]
        if entry.get("printed") not in (None, "Protection from Evil"):
            assert find_spell(entry["printed"]).name == entry["name"]
    for spell in handbook().spells.values():
        assert find_spell(spell.title.ru.upper().replace("Ё", "Е")) is spell


def test_a_part_of_a_name_is_enough_unless_it_is_ambiguous():
    assert find_spell("cure lihgt").name == "Cure Light Wounds"
    assert find_spell("cure", among=[find_spell("cure disease")]).name == "Cure Disease"
    with refusal("ambiguous"):
        find_spell("cure")
    with refusal("priest-spell-unknown"):
        find_spell("magic missile")


@pytest.mark.parametrize(
    "typed",
    [
        "12 10 14 9 16 15",
        "12, 10, 14, 9, 16, 15",
        "cha 15 wis 16 int 9 con 14 dex 10 str 12",
        "Сила: 12, Лов 10, телосложение=14, инт 9, Мудрость 16, харизма 15",
    ],
)
def test_abilities(typed):
    assert list(read_abilities(typed).values()) == [12, 10, 14, 9, 16, 15]


def test_bad_abilities():
    for typed in ("12 10 14", "str 12", "12 10 14 9 16 15 8", "12 10 14 9 16 -5"):
        with refusal("priest-abilities-unreadable"):
            read_abilities(typed)
    with refusal("priest-score-range"):
        read_abilities("12 10 14 9 16 2")


def test_minimums_as_the_article_writes_them():
    assert read_minimums("Strength>13, Constitution>12") == {"strength": 14, "constitution": 13}
    assert read_minimums("мудрость ≥ 12; обаяние 16+") == {"wisdom": 12, "charisma": 16}
    for typed in ("luck 12", "strength", "str 12, str 13"):
        with refusal("faith-minimums-unreadable"):
            read_minimums(typed)
