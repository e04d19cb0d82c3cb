"""The builders against §4 and §24, written out again here without the code's help."""

import contextlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from rules.kolmogorov import creation, hangar, sheet_file, standard_rulebook
from rules.kolmogorov.dossier import Dossier, fill_at_random
from rules.kolmogorov.sheets import Character, Mech
from rules.kolmogorov.terms import ARMOUR, Stat, Track

BOOK = standard_rulebook()
ARCHETYPES = st.sampled_from(list(BOOK.archetypes))
PARTIES = st.lists(
    st.tuples(ARCHETYPES, ARCHETYPES).filter(lambda pair: pair[0] != pair[1]),
    max_size=6,
    unique_by=lambda pair: pair[0],
)
TRAITS = st.lists(st.sampled_from(list(BOOK.traits)), min_size=1, max_size=3)
CLICKS = st.one_of(
    st.tuples(st.just("primary"), ARCHETYPES),
    st.tuples(st.just("secondary"), ARCHETYPES),
    st.tuples(st.just("stat"), st.tuples(st.integers(-1, 2), st.sampled_from(Stat))),
    st.tuples(st.just("core"), st.randoms()),
    st.tuples(st.just("free"), st.randoms()),
    st.tuples(st.just("forged"), TRAITS),
    st.tuples(st.just("item"), st.tuples(st.integers(0, 2), st.sampled_from(list(BOOK.items)))),
)


def click(character, kind, what, taken):
    match kind:
        case "primary":
            return creation.choose_primary(character, what, taken, BOOK)
        case "secondary":
            return creation.choose_secondary(character, what, taken, BOOK)
        case "stat":
            return creation.choose_stat(character, *what)
        case "item":
            return creation.choose_item(character, *what, BOOK)
        case "core" if legal := creation.legal_core_traits(character, BOOK):
            return creation.choose_core_traits(character, what.sample(legal, 2), BOOK)
        case "free" if legal := creation.legal_free_traits(character, BOOK):
            return creation.choose_free_traits(character, what.sample(legal, 1), BOOK)
        case "forged":
            return creation.choose_free_traits(character, what, BOOK)
    return character


def assert_legal_traits(character):
    sources = [BOOK.traits[key].archetype for key in character.traits]
    assert len(set(character.traits)) == len(sources) == character.level + 2
    assert set(sources) <= {character.primary, character.secondary}
    assert sources.count(character.primary) >= max(2, sources.count(character.secondary))


def assert_legal_mech(mech):
    assert len(mech.systems) <= 4
    assert mech.systems.count("heavy_armour") <= 3
    assert sum(BOOK.systems[key].mount == "hand" for key in mech.systems) <= 1


@given(PARTIES, st.lists(CLICKS, max_size=25), st.integers())
def test_any_clicks_and_then_chance_make_a_legal_character(taken, clicks, seed):
    chosen = Character()
    for kind, what in clicks:
        with contextlib.suppress(Refusal):
            chosen = click(chosen, kind, what, taken)
    dossier = fill_at_random(Dossier(character=chosen), taken, BOOK, Random(seed), "en")
    character = dossier.character

    dossier.check(taken, BOOK)
    assert character.primary not in [primary for primary, _ in taken]
    assert character.primary != character.secondary
    assert (character.secondary, character.primary) not in taken
    assert sorted(character.stats.values()) == [-1, 0, 1, 1, 2]
    assert len(character.items) == 2
    assert_legal_traits(character)
    assert_legal_mech(dossier.mech)
    assert dossier.mech.weapons(BOOK)
    # What the player chose is still there.
    assert character.archetypes[: len(chosen.archetypes)] == chosen.archetypes
    assert chosen.stats.items() <= character.stats.items()
    assert set(chosen.traits) <= set(character.traits)


@given(st.randoms(use_true_random=False))
def test_levels_offer_every_legal_trait_and_no_other(rng):
    character = fill_at_random(Dossier(), [], BOOK, rng, "ru").character
    for level in range(2, 11):
        assert not creation.legal_new_traits(character, BOOK)
        character = character.but(level=level)
        sources = [BOOK.traits[key].archetype for key in character.traits]
        room = sources.count(character.secondary) < sources.count(character.primary)
        open_to = character.archetypes if room else (character.primary,)
        expected = {key for key, trait in BOOK.traits.items() if trait.archetype in open_to}
        offered = creation.legal_new_traits(character, BOOK)
        assert set(offered) == expected - set(character.traits)
        character = creation.take_trait(character, rng.choice(offered), BOOK)
        assert_legal_traits(character)


@given(st.lists(st.sampled_from([*BOOK.systems, *["heavy_armour", "sabre"] * 8]), max_size=10))
def test_a_mech_takes_just_what_is_offered_and_its_numbers_follow(wanted):
    mech = Mech()
    for system in wanted:
        if system in hangar.legal_systems(mech, BOOK):
            mech = hangar.fit(mech, system, BOOK)
            continue
        with pytest.raises(Refusal):
            hangar.fit(mech, system, BOOK)
        with pytest.raises(AssertionError):
            assert_legal_mech(mech.but(systems=(*mech.systems, system)))
    assert_legal_mech(mech)
    count = mech.systems.count
    assert mech.rating(Track.FUEL, BOOK) == 2 + count("fuel_tanks")
    assert mech.rating(Track.AMMO, BOOK) == 2 + count("extra_ammo")
    assert mech.rating(Track.HULL, BOOK) == 3 + count("reinforced_hull")
    assert mech.rating(ARMOUR, BOOK) == count("heavy_armour")
    assert mech.rating(Track.JUMP_JETS, BOOK) == count("jump_jets")


@given(st.integers(), st.sampled_from(["ru", "en"]))
def test_any_sheet_survives_its_file(seed, language):
    dossier = fill_at_random(Dossier(), [], BOOK, Random(seed), language)
    assert sheet_file.read(sheet_file.write(dossier, BOOK), BOOK) == dossier


def test_a_random_hussar_takes_no_name_that_the_party_has_in_either_language():
    book = standard_rulebook()
    *used, left = (one.text for one in book.hussar_names.values())
    drawn = fill_at_random(Dossier(), (), book, Random(1), "en", {one.ru for one in used})
    assert drawn.character.name == left.en
