"""The game's data, against the figures in its text and what it must contain."""

import pytest

from rules.kolmogorov import standard_rulebook
from rules.kolmogorov.lookup import look_up

BOOK = standard_rulebook()


@pytest.mark.parametrize(
    ("item", "dice", "piercing", "bands"),
    [
        ("pistol", 2, 0, ["near"]),
        ("submachine_gun", 2, 0, ["near"]),
        ("automatic_rifle", 3, 1, ["near"]),
        ("sniper_rifle", 3, 1, ["near", "far"]),
        ("knife", 2, 0, ["melee"]),
        ("sword", 2, 0, ["melee"]),
        ("baton", 2, 0, ["melee"]),
    ],
)
def test_personal_weapons_are_those_of_section_4(item, dice, piercing, bands):
    attack = BOOK.items[item].attack
    assert (attack.dice, attack.piercing, list(attack.bands)) == (dice, piercing, bands)
    assert attack.non_lethal == (item == "baton")
    assert attack.on_four


def test_counts():
    assert (len(BOOK.archetypes), len(BOOK.items), len(BOOK.tags)) == (10, 8, 7)
    assert [key for key, one in BOOK.archetypes.items() if not one.has_mech] == ["castaway"]
    assert len(BOOK.systems) <= 25  # They share one menu.


@pytest.mark.parametrize("archetype", BOOK.archetypes)
def test_each_archetype_has_six_traits_and_the_engine_applies_half(archetype):
    traits = BOOK.traits_of(archetype)
    assert len(traits) >= 6
    assert 2 * sum(bool(trait.effects) for trait in traits) >= len(traits)


def test_mech_weapons_use_every_tag():
    attacks = [system.attack for system in BOOK.systems.values() if system.attack]
    assert len(attacks) >= 10
    assert {tag for attack in attacks for tag in attack.tags} == set(BOOK.tags) - {"piercing"}
    assert any(attack.piercing for attack in attacks)


def test_what_the_source_lacks_is_labelled_reconstructed():
    ours = [
        *BOOK.traits.values(),
        *(move for move in BOOK.moves.values() if move.id != "plain_roll"),
    ]
    ours += [system for system in BOOK.systems.values() if system.attack]
    assert {entry.origin for entry in ours} == {"reconstructed"}


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("мародер", "archetypes.marauder"),
        ("МАРОДЁР", "archetypes.marauder"),
        ("vfhjlth", "archetypes.marauder"),
        ("marouder", "archetypes.marauder"),
        ("встряска", "moves.shake_up"),
        ("shakeup", "moves.shake_up"),
        ("dodge", "moves.avoid_danger"),
        ("снайперская", "items.sniper_rifle"),
        ("плошадная", "tags.area"),
        ("sure footed", "traits.sure_footed"),
        ("Фенрир", "topics.hazards"),
    ],
)
def test_search_forgives(typed, first):
    assert look_up(typed, BOOK)[0] == first
