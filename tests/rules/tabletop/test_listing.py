"""Numbers, tracks and saved rolls, as people type them."""

from random import Random

import pytest

from rules.core.dice.rolling import roll_all
from rules.core.dice.spelling import spell
from rules.core.refusal import Refusal
from rules.tabletop import listing, rolls, words
from rules.tabletop.sheets import Sheet, Track, adjusted

CLEAN = Sheet(
    numbers={"Str": 3, "Dex": -1}, tracks={"HP": Track(left=9, most=12)}, rolls={"Axe": "1d20+Str"}
)


def code(call, *args, **more):
    with pytest.raises(Refusal) as refused:
        call(*args, **more)
    return refused.value.code


@pytest.mark.parametrize(
    "typed",
    [
        "Str: 3\nDex: -1\nHP: 9/12\nAxe: 1d20+Str",
        "Str 3, Dex -1, HP 9/12\nAxe 1d20+Str",
        "Str +3 Dex −1\r\n\r\nHP 9 / 12\r\nAxe = 1d20+Str\r\n",
        "- Str=3; Dex=-1\n• HP:9/12\n* Axe — 1d20+Str",
        "  Str\u00a0+3 | Dex –1.\nHP — 9/12\nAxe:1d20+Str",
        "Str+3,Dex-1\nHP9/12\nAxe:\t1d20+Str",
    ],
)
def test_however_it_is_typed_it_is_the_same_sheet(typed):
    assert listing.read(Sheet(), typed) == CLEAN


def test_what_is_written_reads_back():
    sheet = listing.read(
        Sheet(), "Slots 1: 2/3\nSlots 2: 0/1\nЛовкость рук 4\nМеч (+1): к20+Ловкость рук; 1к8"
    )
    assert [*sheet.tracks] == ["Slots 1", "Slots 2"]
    assert listing.read(Sheet(), listing.write(sheet)) == sheet


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Str 16 (+3)", "sheet-line"),
        ("Str 3 Dex: 2", "sheet-line"),
        ("Str - 1", "sheet-line"),
        ("Slots 1 3/3", "sheet-line"),
        ("Class: rogue", "sheet-line"),
        ("Gold 1,500", "sheet-line"),
        ("HP 13/12", "sheet-track"),
        ("HP 9/12\nhp 3", "sheet-name-twice"),
        ("d6: 3", "sheet-name-reserved"),
        ("d20: 1d20+5", "sheet-name-reserved"),
        ("Axe: 1d20+Str", "sheet-lacks"),
        ("Gold 1000001", "sheet-number-too-large"),
        ("A" * 33 + " 1", "sheet-name-too-long"),
        ("\n".join(f"N{at}: 1" for at in range(61)), "sheet-too-full"),
    ],
)
def test_what_is_unclear_is_refused(typed, why):
    assert code(listing.read, Sheet(), typed) == why


@pytest.mark.parametrize(
    "name",
    ["HP", "AC", "Dex", "DC", "Damage", "Fight", "КД", "Дух", "Воля", "Кровь",
     "Luck", "Ref", "Ki", "XP", "Хиты", "Spell slots 1", "Half-orc rage", "Лёд"],
)  # fmt: skip
def test_any_ordinary_name_works_in_a_roll(name):
    sheet = listing.read(Sheet(), f"{name}: 40\n{name}x: 7")
    wanted = rolls.read(f"1d1 + {name.lower().replace('ё', 'е')}", sheet.values, {})
    assert roll_all(wanted.requests, Random(0), sheet.values)[0].total == 41


@pytest.mark.parametrize(
    ("typed", "formulas", "comment"),
    [
        ("axe", ["1d20+Str", "1d8"], ""),
        ("Axe +2", ["1d20+Str+2", "1d8"], ""),
        ("Axe adv # at the troll", ["2d20kh1+Str", "1d8"], "at the troll"),
        ("Axe throw", ["1d20"], ""),
    ],
)
def test_what_follows_a_saved_roll_goes_to_its_first(typed, formulas, comment):
    wanted = rolls.read(typed, ["Str"], {"Axe": "1d20+Str; 1d8", "Axe throw": "1d20"})
    assert [spell(one.expression) for one in wanted.requests] == formulas
    assert wanted.comment == comment


@pytest.mark.parametrize(
    ("amount", "maximum", "left", "most"),
    [("-4", False, 5, 12), ("−40", False, 0, 12), ("+ 9", False, 12, 12), ("2", False, 2, 12),
     ("+3", True, 9, 15), ("=5", True, 5, 5)],
)  # fmt: skip
def test_a_track_stops_at_its_ends(amount, maximum, left, most):
    assert adjusted(CLEAN, "HP", amount, maximum=maximum).tracks["HP"] == Track(
        left=left, most=most
    )


def test_a_link_may_lack_its_scheme_but_must_be_one():
    typed = {"name": " Mira ", "link": "example.com/sheets/1"}
    assert words.worded(Sheet(), typed).link == "https://example.com/sheets/1"
    for link in ("on paper", "javascript:alert(1)", "https://a.com@b.com/"):
        assert code(words.worded, Sheet(), typed | {"link": link}) == "sheet-link"


def test_a_name_without_a_sign_is_neither_added_nor_passed_over():
    assert code(rolls.read, "2d4 HP", ["HP"], {}) == "dice-ambiguous"
    assert rolls.read("2d4 # HP", ["HP"], {}).comment == "HP"
