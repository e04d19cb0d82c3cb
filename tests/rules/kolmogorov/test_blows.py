"""Every tag, system and penetrating effect, with figures worked from §3 and §22-25."""

from dataclasses import replace

import pytest

from rules.core.refusal import Refusal
from rules.kolmogorov import arms, blows, harm, moves, threats
from rules.kolmogorov.content import Build
from rules.kolmogorov.plays import Amendment, Situation
from rules.kolmogorov.sheets import Foe, Mech
from rules.kolmogorov.terms import ARMOUR, Band, Outcome, Track
from tests.support.dice import LoadedDice
from tests.support.sheets import party

FOE, TEN, SEVEN, MISS = 9, (5, 5), (3, 4), (1, 1)  # Pyotr's Fierce is 0.
PICKET = {"size": "huge", "nature": "mech", "weapons": ("autocannon", "pike"), "body": 20}
MAN = {"body": 20, "weapons": ("pistol",)}


def arena(*systems, distance="near", items=("vest", "automatic_rifle"), **build):
    """Pyotr against one foe: in a mech with these systems, or on foot if there are none."""
    foe = Foe(name="Foe", build=Build(**{"body": 20, **build}), distance=distance)
    field = replace(party(items=items), foes={FOE: foe})
    if systems:
        field = field.put(field.mech(1), Mech(name="Samovar", systems=systems)).seat(1, 1)
    return replace(field, changes=())


def attack(field, weapon, roll, *faces, picks=("press_on",), **terms):
    dice, situation = LoadedDice(*roll, *faces), Situation(weapon=weapon, **terms)
    move = arms.move_for(field, 1, arms.at_hand(field, 1)[weapon], FOE)
    field, play = moves.make_move(field, 1, move, dice, situation, field.foe(FOE))
    for option in picks if play.options else ():
        field, play = moves.pick(field, play, option, dice)
    assert not dice.queue
    assert play.blow.faces == faces, "it threw more dice than the rules give it"
    return field, play


def lost(field):
    return field.foes[FOE].spent.get(Track.BODY, 0)


def left(field, track):
    return field.mechs[1].left(track, field.book)


def refusal(action, *arguments, **options):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **options)
    return raised.value.code


def test_the_worked_example_of_a_rifle_against_a_huge_foe():
    field, play = attack(arena(size="huge", armour=2), "automatic_rifle", TEN, 4, 6)
    assert (lost(field), play.damage.penetrations) == (2, 1)


@pytest.mark.parametrize(
    ("systems", "weapon", "dice"),
    [
        ((), "automatic_rifle", {"human": 3, "huge": 2, "crowd": 2, "very_huge": 1}),
        (("long_rifle",), "long_rifle", {"human": 5, "huge": 4, "crowd": 3, "very_huge": 3}),
        (("twin_machine_gun",), "twin_machine_gun", {"human": 4, "crowd": 3}),  # Area.
    ],
)
def test_size_adds_and_takes_dice(systems, weapon, dice):
    for size, count in dice.items():
        assert lost(attack(arena(*systems, size=size), weapon, TEN, *[2] * count)[0]) == count


@pytest.mark.parametrize(
    ("size", "on_foot", "in_mech"),
    [("human", 2, 1), ("huge", 3, 2), ("crowd", 3, 2), ("very_huge", 4, 3)],
)
def test_a_foes_size_counts_the_same_way(size, on_foot, in_mech):
    assert arms.answer(arena(size=size, weapons=("2d6",)), FOE, 1).dice == on_foot
    assert arms.answer(arena("sabre", size=size, weapons=("2d6",)), FOE, 1).dice == in_mech


@pytest.mark.parametrize(("armour", "wounds"), [(0, 3), (2, 3), (3, 2), (6, 0)])
def test_piercing_lowers_armour_but_not_below_nothing(armour, wounds):
    field = arena("pike", distance="melee", size="huge", armour=armour)
    assert lost(attack(field, "pike", TEN, 2, 3, 5)[0]) == wounds


@pytest.mark.parametrize(
    ("roll", "pick", "faces", "ammo"),
    [(TEN, "press_on", 4, 1), (SEVEN, "spend_ammo", 4, 0), (MISS, None, 0, 1)],
)
def test_costly_spends_one_ammo_always_and_two_with_the_moves_own(roll, pick, faces, ammo):
    field, _ = attack(
        arena("rocket_salvo", size="huge"), "rocket_salvo", roll, *[1] * faces, picks=[pick]
    )
    assert left(field, Track.AMMO) == ammo


def test_ammo_that_is_not_there_cannot_be_the_price_and_empty_guns_are_silent():
    field = arena("rocket_salvo", "autocannon", size="huge")
    field = field.shift(field.mech(1), Track.AMMO, -1)
    field, play = attack(field, "rocket_salvo", SEVEN, picks=())
    assert "spend_ammo" not in play.options
    assert (
        arms.hindrance(field, 1, arms.at_hand(field, 1)["autocannon"], FOE).code == "weapon-spent"
    )
    assert "spend_ammo" not in attack(arena(), "automatic_rifle", SEVEN, picks=())[1].options


@pytest.mark.parametrize(("nimble", "total"), [(True, 8), (False, 10)])
def test_inaccurate_is_minus_two_against_the_nimble(nimble, total):
    field = arena("light_artillery", size="huge", nimble=nimble)
    assert attack(field, "light_artillery", TEN, picks=())[1].roll.total == total


def test_might_comes_off_after_the_worst_penalty():
    field = arena("light_artillery", size="huge", nimble=True, might=3)
    assert attack(field, "light_artillery", TEN)[1].roll.total == 10 - 2 - 3


@pytest.mark.parametrize(("nature", "dice"), [("structure", 4), ("machine", 3)])
def test_destructive_adds_a_die_against_structures(nature, dice):
    field = arena("sledgehammer", distance="melee", size="huge", nature=nature)
    assert lost(attack(field, "sledgehammer", TEN, *[2] * dice)[0]) == dice


def test_knockdown_fells_on_any_hit_and_eases_the_next_attack():
    field = arena("sledgehammer", distance="melee", **PICKET)
    field, _ = attack(field, "sledgehammer", TEN, 1, 1, 1, 1, picks=["extra_die"])
    assert field.foes[FOE].afflictions == ("knocked_down",)
    assert attack(field, "sledgehammer", SEVEN, picks=())[1].roll.total == 8


def test_only_a_wide_blow_has_bystanders():
    field = arena("flamethrower", "autocannon")
    wide, narrow = (
        blows.aim(field, field.mech(1), one, field.foe(FOE)) for one in field.mechs[1].systems
    )
    assert [one.name for one in threats.bystanders(field, wide)] == ["Anna"]
    assert not threats.bystanders(field, narrow)


@pytest.mark.parametrize(
    ("weapon", "distance", "faces", "choice", "wounds", "afflictions"),
    [
        ("pistol", "near", (4, 1), None, 1, ["crippled"]),
        ("submachine_gun", "near", (4, 4), None, 2, ["pinned"]),
        ("automatic_rifle", "near", (4, 1, 1), None, 1, ["pinned"]),
        ("sniper_rifle", "far", (4, 1, 1, 6), "0.0", 3, []),
        ("sniper_rifle", "far", (4, 1, 1), "0.1", 1, ["crippled"]),
        ("sword", "melee", (4, 1), "0.0", 1, ["disarmed"]),
        ("sword", "melee", (4, 1), "0.1", 1, ["maimed"]),
        ("baton", "melee", (4, 1), None, 1, ["knocked_down"]),
        ("baton", "melee", (3, 1), None, 1, []),
    ],
)
def test_the_penetrating_effects_of_personal_weapons(
    weapon, distance, faces, choice, wounds, afflictions
):
    field = arena(items=(weapon,), distance=distance, **MAN)
    field, _ = attack(field, weapon, TEN, *faces, picks=filter(None, ("press_on", choice)))
    assert (lost(field), list(field.foes[FOE].afflictions)) == (wounds, afflictions)


@pytest.mark.parametrize(
    ("weapon", "distance", "faces", "choice", "wounds", "afflictions"),
    [
        ("twin_machine_gun", "near", (4, 1, 1), None, 1, ["pinned"]),
        ("autocannon", "far", (4, 1), None, 1, ["mounts_damaged"]),
        ("mortar", "far", (4, 1, 1), None, 1, ["knocked_down"]),
        ("light_artillery", "far", (4, 1, 1, 4, 6), None, 4, []),  # The added die adds another.
        ("flamethrower", "near", (4, 1), None, 1, ["burning"]),
        ("net_launcher", "near", (4, 1), None, 1, ["entangled", "knocked_down"]),
        ("pile_driver", "melee", (4, 1, 1, 1), None, 1, []),
        ("sabre", "melee", (4, 1, 1, 2), "0.0", 2, []),
        ("sabre", "melee", (4, 1, 1), "0.1", 1, ["disarmed"]),
        ("sledgehammer", "melee", (4, 1, 1), None, 1, ["knocked_down", "mounts_damaged"]),
        ("long_rifle", "far", (4, 1, 1, 2, 2), "0.0", 3, []),
        ("long_rifle", "far", (4, 1, 1, 1), "0.1", 1, ["disarmed"]),
    ],
)
def test_the_penetrating_effects_of_mech_weapons(
    weapon, distance, faces, choice, wounds, afflictions
):
    field = arena(weapon, distance=distance, **PICKET)
    field, _ = attack(field, weapon, TEN, *faces, picks=filter(None, ("press_on", choice)))
    assert (lost(field), list(field.foes[FOE].afflictions)) == (wounds, afflictions)


def test_each_four_of_a_knife_or_a_pike_pierces_one_more():
    field = arena(items=("knife",), distance="melee", armour=2)
    assert lost(attack(field, "knife", TEN, 4, 4)[0]) == 2
    assert lost(attack(field, "knife", TEN, 4, 3)[0]) == 1
    field = arena("pike", distance="melee", size="huge", armour=4)
    assert lost(attack(field, "pike", TEN, 4, 2, 2)[0]) == 2


def test_a_four_makes_a_salvo_destructive_once():
    field = arena("rocket_salvo", size="huge", nature="structure")
    assert lost(attack(field, "rocket_salvo", TEN, 4, 4, 1, 1, 2)[0]) == 3


def test_a_four_penetrates_even_when_armour_stops_its_wound():
    field, _ = attack(arena(armour=3), "automatic_rifle", TEN, 4, 1, 1)
    assert (lost(field), field.foes[FOE].afflictions) == (0, ("pinned",))


def test_a_choice_is_asked_only_while_it_is_one():
    field = arena("sabre", distance="melee", **PICKET)
    _, play = attack(field, "sabre", TEN, 4, 4, 1, 2, picks=("press_on", "0.1"))
    assert play.damage.wounds == 3  # The second 4 has nothing left to knock away.
    field = arena(items=("sniper_rifle",), nature="machine")
    assert attack(field, "sniper_rifle", TEN, 4, 1, 1, 2)[1].damage.wounds == 2


def test_lost_weapons_are_not_used():
    field = arena("sabre", "autocannon", distance="melee", **PICKET)
    assert arms.answer(field, FOE, 1).weapon == "pike"
    assert arms.answer(field.afflict(field.foe(FOE), "disarmed"), FOE, 1).weapon == "fists"
    far = field.place(1, FOE, Band.FAR)
    assert arms.answer(far.afflict(far.foe(FOE), "mounts_damaged"), FOE, 1) is None
    assert (
        refusal(attack, far.afflict(far.mech(1), "mounts_damaged"), "autocannon", TEN)
        == "weapon-disabled"
    )
    assert (
        refusal(attack, field.afflict(field.mech(1), "disarmed"), "sabre", TEN) == "weapon-disabled"
    )


def test_hampering_costs_one_die_however_many_there_are():
    field = arena(weapons=("3d6",))
    for affliction in ("pinned", "burning"):
        field = field.afflict(field.foe(FOE), affliction)
        assert arms.answer(field, FOE, 1).dice == 2


def test_a_non_lethal_attack_loses_a_die_and_never_kills():
    field, _ = attack(arena(body=2), "automatic_rifle", TEN, 6, 6, non_lethal=True)
    assert (lost(field), field.foes[FOE].afflictions, field.standing) == (1, ("subdued",), [])


@pytest.mark.parametrize(("non_lethal", "body_lost"), [(None, 1), (False, 2)])
def test_a_non_lethal_weapon_keeps_its_dice_either_way(non_lethal, body_lost):
    field = arena(items=("baton",), distance="melee", body=2)
    assert lost(attack(field, "baton", TEN, 2, 2, non_lethal=non_lethal)[0]) == body_lost


def test_a_foes_breath_goes_before_its_body():
    field, _ = attack(arena(breath=2), "automatic_rifle", TEN, 2, 3, 5)
    assert field.foes[FOE].spent == {Track.BREATH: 2, Track.BODY: 1}


def test_an_attack_that_cannot_reach_or_hurt_is_refused_before_the_roll():
    assert refusal(attack, arena(distance="far"), "automatic_rifle", TEN) == "out-of-reach"
    giant = arena(items=("pistol",), size="very_huge")
    assert refusal(attack, giant, "pistol", TEN) == "attack-harmless"
    assert refusal(attack, arena(items=("pistol",), armour=4), "pistol", TEN) == "attack-harmless"
    assert lost(attack(giant, "pistol", TEN, 6, picks=["extra_die"], anyway=True)[0]) == 2


@pytest.mark.parametrize(
    ("systems", "weapon", "size", "may"),
    [
        ((), "automatic_rifle", "human", True),
        ((), "automatic_rifle", "crowd", True),
        ((), "automatic_rifle", "huge", False),
        ((), "automatic_rifle", "very_huge", False),
        ((), "twin_machine_gun", "human", False),  # Taken from his empty mech.
        (("autocannon",), "autocannon", "very_huge", True),
    ],
)
def test_who_may_change_distance_in_an_attack(systems, weapon, size, may):
    field = arena(*systems, size=size).give_forward(1, moves.Modifier(amount=3, source="gm"))
    _, play = attack(field, weapon, (6, 6), picks=())
    assert play.outcome is Outcome.FULL
    assert ("close_in" in play.options) == may


def test_a_mechs_weapon_in_human_hands_is_at_minus_three():
    _, play = attack(arena(), "twin_machine_gun", TEN, picks=())
    assert (play.roll.total, play.blow.dice) == (7, 3)
    crewed = arena().seat(2, 1)
    assert "twin_machine_gun" not in arms.at_hand(crewed, 1)
    field = arena(**PICKET)
    assert "pike" not in arms.at_hand(field, 1)
    assert arms.at_hand(field.afflict(field.foe(FOE), "disarmed"), 1)["pike"].unwieldy


@pytest.mark.parametrize(("weapon", "faces", "jets"), [("ram", [2], 1), ("jet_ram", [2, 2, 2], 0)])
def test_a_ram_hurts_both_and_jets_make_it_three_dice(weapon, faces, jets):
    field, play = attack(arena("jump_jets", **PICKET), weapon, TEN, *faces)
    [recoil] = play.ripostes
    assert (lost(field), left(field, Track.JUMP_JETS)) == (len(faces), jets)
    assert (recoil.dice, recoil.target, field.distance(1, FOE)) == (1, field.mech(1), Band.MELEE)


def test_a_mech_without_fuel_neither_rams_nor_moves_but_still_shoots():
    field = arena("autocannon", **PICKET)
    field = field.shift(field.mech(1), Track.FUEL, -2)
    assert refusal(attack, field, "ram", TEN) == "move-requires"
    assert refusal(manoeuvre, field, 1, TEN) == "mech-stalled"
    assert attack(field, "autocannon", TEN, picks=())[1].options == ["extra_die", "press_on"]


def manoeuvre(field, course, roll):
    move = field.book.moves["avoid_danger"]
    return moves.make_move(field, 1, move, LoadedDice(*roll), Situation(course=course))[0]


def test_jump_jets_shift_two_bands_once():
    field = arena("jump_jets", distance="far")
    assert manoeuvre(field, -1, SEVEN).distance(1, FOE) is Band.NEAR
    assert manoeuvre(field, -2, MISS).distance(1, FOE) is Band.FAR
    jumped = manoeuvre(field, -2, SEVEN)
    assert (jumped.distance(1, FOE), jumped.distance(2, FOE)) == (Band.MELEE, Band.FAR)
    assert refusal(manoeuvre, jumped, 2, SEVEN) == "spend-none-left"


def test_avoiding_danger_frees_the_pinned():
    field = arena()
    field = field.afflict(field.character(1), "pinned")
    assert "fall_back" not in attack(field, "automatic_rifle", TEN, picks=())[1].options
    assert manoeuvre(field, 1, MISS).characters[1].afflictions == ("pinned",)
    freed = manoeuvre(field, 1, SEVEN)
    assert (freed.characters[1].afflictions, freed.distance(1, FOE)) == ((), Band.FAR)


@pytest.mark.parametrize(("option", "band"), [("stay", Band.FAR), ("get_clear", Band.OUT)])
def test_ejection_lands_far_from_every_foe(option, band):
    field, dice = arena("ejection", distance="melee"), LoadedDice()
    field, play = moves.make_move(field, 1, field.book.moves["eject"], dice)
    field, _ = moves.pick(field, play, option, dice)
    assert (field.characters[1].aboard, field.distance(1, FOE), left(field, Track.EJECTION)) == (
        None,
        band,
        0,
    )


def test_active_defence_is_offered_only_after_a_failed_dodge_and_only_once():
    field, threat = threats.threaten(arena("active_defence", **PICKET), FOE, 1)
    assert refusal(threats.defend, field, threat) == "threat-over"
    failed = threats.after_dodge(field, threat, Outcome.MISS)
    field, defended = threats.defend(field, failed)
    assert (failed.stage, defended.stage, left(field, Track.ACTIVE_DEFENCE)) == (
        "failed",
        "defended",
        0,
    )
    assert threats.after_dodge(field, threat, Outcome.MISS).stage == "coming"


@pytest.mark.parametrize(
    ("system", "value", "rating"),
    [
        ("fuel_tanks", Track.FUEL, 4),
        ("extra_ammo", Track.AMMO, 4),
        ("heavy_armour", ARMOUR, 2),
        ("reinforced_hull", Track.HULL, 5),
    ],
)
def test_two_of_an_upgrade_add_two(system, value, rating):
    field = arena(system, system)
    assert field.mechs[1].rating(value, field.book) == rating


def test_a_crew_pools_its_breath_and_moves_together():
    field = arena("heavy_armour", size="huge", weapons=("6d6",)).place(1, FOE, Band.FAR).seat(2, 1)
    assert field.distance(2, FOE) is Band.FAR
    blow = blows.roll(field, arms.answer(field, FOE, 1), LoadedDice(6, 6, 2, 2, 2, 2))
    field, hit = harm.land(field, blow)
    # Eight wounds, less Armour 1, less Breath 2 and 4, leave one for the Hull.
    assert left(field, Track.HULL) == 2
    assert [move for _, move in harm.reactions_due(field, hit.changes)] == ["shake_up"] * 2


def test_a_correction_reads_the_same_dice_against_another_foe():
    field = arena(body=2)
    field = replace(
        field, foes={**field.foes, 10: Foe(name="Giant", build=Build(size="huge", body=9))}
    )
    field, play = attack(field, "automatic_rifle", TEN, 6, 6, 2)
    dice = LoadedDice()
    field, play = moves.amend(field, play, Amendment(), dice, field.foe(10))
    field, play = moves.pick(field, play, "press_on", dice)
    assert (play.damage.faces, lost(field), field.foes[10].spent) == ((6, 6), 0, {Track.BODY: 4})
