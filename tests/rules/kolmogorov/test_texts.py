"""The rules' words agree with their data in both languages, or leave the matter to the GM."""

import re

import pytest

from rules.kolmogorov import standard_rulebook

BOOK = standard_rulebook()
THE_GM = {"en": r"\bGM\b", "ru": r"(?i)\bмастер(а|у|ом)?\b"}
ANY_LIMIT = {
    "en": r"(?i)\bonce a\b|\bone attempt\b|\bone roll\b",
    "ru": r"(?i)\bраз за\b|\bодна попытка\b|\bодин бросок\b",
}
LIMITS = {
    "scene": {"en": "Once a scene", "ru": "раз за сцену"},
    "fight": {"en": "Once a fight", "ru": "раз за бой"},
    "hurt": {"en": "until .* again", "ru": "пока .* снова"},
    "gm": THE_GM,
}

pytestmark = pytest.mark.parametrize("language", THE_GM)


def parts():
    """Each result and option of each move, with its texts."""
    for move in BOOK.moves.values():
        yield from ((move, one, [one.text]) for one in move.results.values())
        yield from (
            (move, one, [one.label, one.text or one.label]) for one in move.options.values()
        )


def test_a_limit_in_a_moves_text_is_in_its_data(language):
    worded = {
        key
        for key, move in BOOK.moves.items()
        if re.search(ANY_LIMIT[language], move.text[language])
    }
    limited = {key: move for key, move in BOOK.moves.items() if move.limit}
    assert worded == {*limited, "shake_up"}  # A shake-up is counted by the hit that demands it.
    for move in limited.values():
        assert re.search(LIMITS[move.limit][language], move.text[language]), move.id


def test_a_move_that_needs_a_lull_says_whose_leave_it_takes(language):
    calm = {key: move for key, move in BOOK.moves.items() if move.needs_calm}
    assert set(calm) == {"breather", "rest", "repair"}
    assert all(re.search(THE_GM[language], move.text[language]) for move in calm.values())


def test_a_trait_that_the_bot_does_not_apply_or_count_names_the_gm(language):
    with_moves = {move.trait for move in BOOK.moves.values()}
    for key, trait in BOOK.traits.items():
        words = trait.text[language]
        if not (trait.effects or key in with_moves) or re.search(ANY_LIMIT[language], words):
            assert re.search(THE_GM[language], words), key


def test_every_modifier_in_a_result_or_an_option_is_an_effect_and_the_reverse(language):
    for move, part, texts in parts():
        words = " ".join(text[language] for text in texts).replace("−", "-")
        said = {
            ("dice" if dice else "forward", int(amount))
            for amount, dice in re.findall(r"(?<!\w)([+-]\d)(d6)?", words)
        }
        done = {(one.do, one.amount) for one in part.effects if one.do in ("dice", "forward")}
        assert said == done, (move.id, words)


def test_every_bonus_in_a_traits_text_is_its_effects(language):
    for key, trait in BOOK.traits.items():
        for effect in (one for one in trait.effects if one.do in ("bonus", "raise")):
            assert f"+{effect.amount}" in trait.summary[language], key
            assert str(effect.amount) in trait.text[language], key


def test_a_weapons_summary_gives_its_dice_piercing_and_tags(language):
    for gear in (*BOOK.items.values(), *BOOK.systems.values()):
        if attack := gear.attack:
            summary = gear.summary[language].partition(";")[0].lower()
            named = {key for key, tag in BOOK.tags.items() if tag.name[language].lower() in summary}
            assert named == {*attack.tags, *["piercing"] * bool(attack.piercing)}, gear.id
            assert re.findall(r"\d", summary.replace("d6", "")) == [
                str(number) for number in (attack.dice, attack.piercing) if number
            ], gear.id


def test_a_conditions_text_gives_what_it_does_to_the_dice(language):
    for key, affliction in BOOK.afflictions.items():
        words = affliction.text[language]
        assert ("1d6" in words) == affliction.hampers, key
        assert ("+1" in words and "−1" in words) == affliction.exposes, key
