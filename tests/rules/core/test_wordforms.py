"""Words in their forms. The declensions are from the dictionary, not from the stemmer."""

import pytest

from rules.core.wordforms import Sought

FAMILIES = [
    "паромщик паромщика паромщику паромщиком ПАРОМЩИКЕ Паромщики паромщиков паромщиками",
    "паром парома парому паромом пароме",
    "Иван Ивана Ивану Иваном Иване",
    "замок замка замку замком замки замков",
    "отец отца отцу отцом",
    "боец бойца бойцы",
    "ёж ЁЖ еж",
    "серебряный серебряного серебряная серебряными",
    "берёза березы берёзой",
    "обещал обещала обещали обещать",
    "ferry ferries Ferried",
    "promise promised promises PROMISING",
    "key keys",
    "1812",
]


@pytest.mark.parametrize("family", FAMILIES)
def test_any_form_finds_every_other(family):
    for sought in map(Sought.of, family.split()):
        assert [one for one in family.split() if sought.place_in(f"…«{one}»") != 2] == []


@pytest.mark.parametrize(
    ("word", "other"),
    [("пар", "паромщик"), ("долг", "одолжить"), ("key", "monkey"), ("18", "1812")],
)
def test_part_of_a_word_is_not_that_word(word, other):
    assert Sought.of(word).place_in(other) is None
