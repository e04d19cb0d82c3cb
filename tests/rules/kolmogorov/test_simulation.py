"""The simulator: its rules against the real ones, a foe's plans, and the danger of an encounter."""

import os
from dataclasses import replace
from random import Random

import pytest

from rules.kolmogorov import hangar, standard_rulebook
from rules.kolmogorov.content import Build
from rules.kolmogorov.dossier import Dossier, fill_at_random
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Foe, Mech
from rules.kolmogorov.simulation import Danger, assess, fight, plan_foe, plan_foes
from rules.kolmogorov.terms import Band, Track
from tests.support.dice import LoadedDice
from tests.support.sheets import party
from tests.support.twin import TwinFight

BOOK = standard_rulebook()


def any_field(rng):
    """Hussars of any level, mounted, afoot or sharing a mech, some hurt, and any foes."""
    characters, mechs = {}, {}
    for key in range(1, rng.randint(2, 4)):
        blank = Dossier().character.but(level=rng.choice((1, 10)))
        drawn = fill_at_random(Dossier(character=blank), (), BOOK, rng, "en")
        mech = Mech(systems=drawn.mech.systems[:2])
        while legal := hangar.legal_systems(mech, BOOK):
            mech = hangar.fit(mech, rng.choice(legal), BOOK)
        mechs[key] = mech.but(spent={rng.choice((Track.HULL, Track.FUEL, Track.AMMO)): 2})
        taken = drawn.character.carrying(rng.choice(("pike", "long_rifle")), rng.choice((0, 0, 1)))
        characters[key] = taken.but(mech=key, aboard=rng.choice((key, key, key, 1, None)))
    foes = {
        key: Foe(build=rng.choice(list(BOOK.foes.values())).build, distance=rng.choice(list(Band)))
        for key in range(11, rng.randint(12, 14))
    }
    foes[11] = foes[11].but(looted=foes[11].build.weapons[: rng.choice((0, 0, 1))])
    field = Party(BOOK, characters, mechs, foes)
    for subject in (field.fighter(1), field.foe(11)):
        field = field.afflict(subject, rng.choice([*BOOK.afflictions][:8]))
    return field.afflict(field.fighter(len(characters)), "elusive")


def test_it_agrees_with_the_real_rules_after_every_move_and_blow():
    """It plays on until it has met all of these. `TWIN_FIGHTS` asks for a longer run."""
    unmet = {"melee_attack", "ranged_attack", "ram", "avoid_danger", "shake_up", "escape_wreck"}
    unmet |= {"attack", "move", "extra_die", "foe_answers", "close_in"}
    least = int(os.environ.get("TWIN_FIGHTS", "20"))
    for seed in range(least + 100):
        if seed >= least and not unmet:
            break
        rng = Random(seed)
        twins = TwinFight(any_field(rng), rng, sparing=seed % 4 == 0)
        ending, real = twins.play(), twins.skirmish.real
        assert ending.won == (not real.standing)
        assert ending.downed == sum(map(real.is_helpless, real.characters))
        unmet -= twins.skirmish.seen
    assert not unmet


def facing(*foes, distance="near", mounted=True, **pyotr):
    """Pyotr (Armour 1 either way) and Anna (Armour 3 in her mech), against foes 11, 12 and on."""
    builds = (BOOK.foes[one].build if isinstance(one, str) else one for one in foes)
    placed = {key: Foe(build=one, distance=distance) for key, one in enumerate(builds, 11)}
    field = replace(party(**pyotr), foes=placed)
    return field.seat(1, 1).seat(2, 2) if mounted else field


def told(plan):
    return plan.act, plan.target and plan.target.name, plan.weapon, plan.band


@pytest.mark.parametrize(
    ("foe", "distance", "afflicted", "expected"),
    [
        ("grenadier", "near", None, ("attack", "Самовар", "rocket_tube", None)),
        ("grenadier", "far", None, ("move", "Самовар", "rocket_tube", Band.NEAR)),
        ("grenadier", "melee", None, ("move", "Самовар", "rocket_tube", Band.NEAR)),
        ("harvester", "out", None, ("move", "Самовар", "reel", Band.FAR)),
        ("harvester", "near", "pinned", ("recover", "Самовар", "reel", None)),
        ("harvester", "melee", "pinned", ("attack", "Самовар", "reel", None)),
        ("grenadier", "near", "disarmed", ("recover", "Самовар", "rocket_tube", None)),
        ("picket", "far", "mounts_damaged", ("move", "Самовар", "pike", Band.NEAR)),
        ("pillbox", "melee", None, ("wait", None, None, None)),
        ("pillbox", "near", "mounts_damaged", ("wait", None, None, None)),
        ("picket", "near", "subdued", ("wait", None, None, None)),
    ],
)
def test_a_foe_attacks_the_softest_target_or_gets_ready_to(foe, distance, afflicted, expected):
    field = facing(foe, distance=distance)
    field = field.afflict(field.foe(11), afflicted) if afflicted else field
    plan = plan_foe(field, 11)
    assert told(plan) == expected
    assert plan.sheds == ((afflicted,) if plan.act == "recover" else ())


def test_foes_spread_their_attacks_and_leave_the_fallen_and_the_absent_alone():
    field = facing("sentry", "sentry", mounted=False)
    assert [plan.character for plan in plan_foes(field)] == [2, 1]  # She has no vest.
    assert plan_foe(field, 12, chosen=[field.character(2)]).character == 1
    for without in (field.shift(field.character(2), Track.BODY, -3), replace(field, absent={2})):
        assert [plan.character for plan in plan_foes(without)] == [1, 1]
    assert [plan.act for plan in plan_foes(replace(field, absent={1, 2}))] == ["wait", "wait"]


def test_a_foe_overlooks_a_castaway_until_they_attack():
    field = facing("sentry", mounted=False, traits=["not_on_file"], items=[]).amend(
        2, items=("vest",)
    )
    assert (plan_foe(field, 11).character, plan_foe(field, 11, armed=[1]).character) == (2, 1)


def test_a_second_weapon_is_used_when_it_is_the_better():
    """Only the pile driver's 4d6 can fell this foe at a blow: 10+, another die, and five wounds."""
    field = replace(facing(Build(size="huge", body=5), distance="melee"), absent={2})
    field = field.put(field.mech(1), Mech(systems=("twin_machine_gun", "pile_driver")))
    assert fight(field, LoadedDice(5, 5, 2, 2, 2, 2, 2))[:2] == (True, 1)


def test_a_net_takes_prisoners_and_a_gun_only_if_asked():
    field = replace(facing(Build(body=1)), absent={2})
    netted = field.put(field.mech(1), Mech(systems=("net_launcher",)))
    taken = [
        fight(one, LoadedDice(5, 5, *[2] * 6), sparing=sparing).prisoners
        for one, sparing in ((netted, False), (field, False), (field, True))
    ]
    assert taken == [1, 0, 1]


def test_danger_follows_the_foes_and_the_wounds_and_repeats_for_a_seed():
    assert assess(facing("sentry")).rating == "easy"
    assert assess(facing("land_cruiser", "land_cruiser", mounted=False)).rating == "hopeless"
    field = facing("picket")
    hurt = field.shift(field.mech(1), Track.HULL, -2).shift(field.character(2), Track.BODY, -3)
    fresh, worn = assess(field, 5), assess(hurt, 5)
    assert (fresh.hussars, worn.hussars) == (2, 1)
    assert fresh.wins > worn.wins + 0.15
    assert worn == assess(hurt, 5)


def test_an_empty_side_is_no_error():
    assert (assess(facing()).wins, assess(facing()).rating) == (1, "easy")
    assert assess(replace(facing("sentry"), absent={1, 2})).rating == "hopeless"


@pytest.mark.parametrize(
    ("wins", "downed", "rating"),
    [
        (0.95, 0.2, "easy"), (1, 0.3, "fair"), (0.8, 0.8, "fair"), (0.9, 0.9, "hard"),
        (0.5, 2, "hard"), (0.6, 2.1, "deadly"), (0.15, 4, "deadly"), (0.14, 0, "hopeless"),
    ],
)  # fmt: skip
def test_a_costly_victory_is_rated_by_its_cost(wins, downed, rating):
    danger = Danger(fights=200, hussars=4, wins=wins, downed=downed, wrecks=0, rounds=3)
    assert danger.rating == rating
