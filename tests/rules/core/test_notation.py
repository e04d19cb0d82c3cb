import contextlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core import dice
from rules.core.dice import normal_form
from rules.core.notation import parse
from rules.core.refusal import Refusal
from rules.kolmogorov import standard_rulebook
from rules.kolmogorov.lookup import stat_spellings
from tests.support.dice import LoadedDice

STATS = stat_spellings(standard_rulebook())


@pytest.mark.parametrize(
    ("typed", "form", "comment"),
    [
        ("2к6+1", "2d6+1", ""),
        ("2д6", "2d6", ""),
        ("2К6", "2d6", ""),
        ("1D20+4", "1d20+4", ""),
        ("2 d 6", "2d6", ""),
        ("2 к 6 + 1 к 4", "2d6+1d4", ""),
        ("d20", "1d20", ""),
        ("d%", "1d100", ""),
        ("3+d6", "3+1d6", ""),
        ("-1+2d6", "-1+2d6", ""),
        ("2d6−1", "2d6-1", ""),
        ("2d6\u00a0–\u00a01", "2d6-1", ""),
        ("\u200b２d６＋１", "2d6+1", ""),
        ("2d6+1.", "2d6+1", ""),
        ("2к6 плюс 1", "2d6+1", ""),
        ("/roll 2d6", "2d6", ""),
        # The wrong keyboard layout.
        ("2в6", "2d6", ""),
        ("2r6", "2d6", ""),
        ("2l6", "2d6", ""),
        ("4в6лр3", "4d6kh3", ""),
        ("2в20лд1", "2d20kl1", ""),
        ("2r6+kjdrj", "2d6+deft", ""),
        ("2в6+вуае", "2d6+deft", ""),
        ("2l6+lhe;tk.,yj", "2d6+friendly", ""),
        ("2l6+dt;kbdj", "2d6+polite", ""),
        # Keeping.
        ("4d6kh3", "4d6kh3", ""),
        ("4d6k3", "4d6kh3", ""),
        ("2d20kl", "2d20kl1", ""),
        ("2d20kh+5", "2d20kh1+5", ""),
        ("2d20kh attack", "2d20kh1", "attack"),
        ("4d6 keep lowest 2", "4d6kl2", ""),
        ("4к6 лучшие 3", "4d6kh3", ""),
        # Stats and comments.
        ("2d6+1 dodge", "2d6+1", "dodge"),
        ("2d6+ловко держусь", "2d6+deft", "держусь"),
        ("2d6 + Свирепость - 1", "2d6+fierce-1", ""),
        ("2d6+рез", "2d6+reasonable", ""),
        ("2d6-polite", "2d6-polite", ""),
        ("2d6, бегу", "2d6", "бегу"),
        ("2d6 # Run!", "2d6", "Run!"),
        ("2d6 — ловко ухожу", "2d6", "ловко ухожу"),
        ("2d6 - dodge", "2d6", "dodge"),
        ("2d6 3 goblins", "2d6", "3 goblins"),
        ("2d6 keep calm", "2d6", "keep calm"),
        ("2d6 low blow", "2d6", "low blow"),
        ("2d6 клинком", "2d6", "клинком"),
        ("2к6+1 к 5 утра", "2d6+1", "к 5 утра"),
    ],
)
def test_reads_what_was_meant(typed, form, comment):
    terms, tail = parse(typed, STATS)
    assert (normal_form(terms), tail) == (form, comment)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("banana", "dice-missing"),
        ("", "dice-missing"),
        ("+1", "dice-missing"),
        ("ловко", "dice-missing"),
        ("1d0", "dice-sides"),
        ("1d1001", "dice-sides"),
        ("0d6", "dice-count"),
        ("9999999d9", "dice-count"),
        ("60d6+41d6", "dice-count"),
        ("2d6kh3", "dice-keep"),
        ("2d6kh0", "dice-keep"),
        ("d6" + "+1" * 20, "dice-too-many-terms"),
        ("d6+1000001", "dice-number-too-large"),
        ("2d6 " + "a" * 297, "dice-too-long"),
        ("2d6+banana", "dice-unknown-name"),
        *(
            (typed, "dice-unreadable")
            for typed in (
                "2d6*2", "2d6 * 2", "2d6х2", "2d6 / 2", "2d6!", "2d6+", "2d6 -", "2d6++1",
                "2d6+1.5", "2d6+1,5", "2d6 1", "2d6 1d4", "2d6+1d", "4d6dl1", "2d6=1", "1d20 adv",
                "2d6+(1d4)", "2d6 + - 1",
            )
        ),
    ],
)  # fmt: skip
def test_refuses_rather_than_guesses(typed, code):
    with pytest.raises(Refusal) as refusal:
        parse(typed, STATS)
    assert refusal.value.code == code


@st.composite
def typed_sums(draw):
    """A sum in its normal form, and the same as somebody might type it."""
    gap = st.sampled_from(["", " ", "\u00a0"])
    form, typed = "", ""
    for place in range(draw(st.integers(1, 5))):
        if place:
            minus = draw(st.booleans())
            form += "-" if minus else "+"
            typed += draw(gap) + (draw(st.sampled_from("-−–—")) if minus else "+") + draw(gap)
        count = draw(st.integers(1, 20))
        if place and draw(st.booleans()):
            form, typed = f"{form}{count}", f"{typed}{count}"
            continue
        sides = draw(st.integers(1, 1000))
        keep = draw(st.sampled_from(["", "kh", "kl"]))
        keep += str(draw(st.integers(1, count))) if keep else ""
        form += f"{count}d{sides}{keep}"
        typed += f"{count}{draw(st.sampled_from('dDкКдДвrl'))}{draw(gap)}{sides}{keep}"
    return form, typed


@given(typed_sums(), st.sampled_from(["", "dodge", "держусь", "||@everyone||"]))
def test_any_spelling_has_one_normal_form(pair, comment):
    form, typed = pair
    terms, tail = parse(f"{typed} {comment}", STATS)
    assert (normal_form(terms), tail) == (form, comment)
    assert parse(form).terms == terms


@given(st.text() | st.text("0123456789dкkhl+- %.,ловко²٣"), st.integers())
def test_any_text_is_refused_or_rolls_within_the_limits(typed, seed):
    with contextlib.suppress(Refusal):
        terms = parse(typed, STATS).terms
        rolled = dice.roll(terms, Random(seed), dict.fromkeys(STATS.values(), 0))
        assert 1 <= sum(len(term.faces) for term in rolled.terms) <= 100


@pytest.mark.parametrize(
    ("typed", "faces", "total", "dropped"),
    [
        ("4d6kh3", (2, 6, 1, 5), 13, (2,)),
        ("3d6kl1+2", (4, 2, 2), 4, (0, 2)),
        ("1d20-1d4-3", (10, 4), 3, ()),
    ],
)
def test_totals(typed, faces, total, dropped):
    rolled = dice.roll(parse(typed).terms, LoadedDice(*faces))
    assert (rolled.total, rolled.terms[0].dropped) == (total, dropped)
