"""Limits, lulls and effects do what the rules' own words say, or name the GM."""

import pytest

from bot.core.cards.routes import Action
from tests.release.pinned import RELEASES, unpacked
from tests.support.fights import ORATOR, adjust, house, mount_up, now, pick, picks, roll
from tests.support.reading import everything, number, offered, refused, text

MISS, FULL = (1, 1), (6, 6)


@pytest.fixture
async def orator(table):
    await table.enlist(table.anna, ORATOR)
    return table


async def test_once_a_scene_is_counted_and_the_gm_can_allow_more(orator):
    first = await roll(orator.anna, MISS, move="stir_the_heart")
    await orator.gm.slash("gm masterpost", text="Nobody claps.")
    said = refused(await orator.anna.slash("move", move="stir_the_heart"))
    assert f"once a scene, and you made it in #{number(first)}" in said
    await orator.gm.slash("gm ask", character="Anna", move="stir_the_heart")
    assert "miss" in text(await roll(orator.anna, MISS, move="stir_the_heart"))
    elsewhere = orator.anna.at(await orator.open_scene("The farm"))
    assert "miss" in text(await roll(elsewhere, MISS, move="stir_the_heart"))


async def test_an_undone_move_does_not_count(orator):
    first = await roll(orator.anna, MISS, move="stir_the_heart")
    assert "once a scene" in refused(await orator.anna.slash("move", move="stir_the_heart"))
    await orator.gm.undo(number(first))
    assert "miss" in text(await roll(orator.anna, MISS, move="stir_the_heart"))


async def test_once_a_fight_outlasts_reinforcements_but_not_the_fight(orator):
    rally = {"move": "rally", "target": "Пётр"}
    await orator.gm.slash("foe add", foe="sentry")
    await roll(orator.anna, MISS, **rally)
    await orator.gm.slash("foe add", foe="picket")
    await orator.gm.slash("foe remove", foe="sentry")
    assert "once a fight" in refused(await orator.anna.slash("move", **rally))
    await orator.gm.slash("foe clear")
    await orator.gm.slash("foe add", foe="sentry")
    assert "miss" in text(await roll(orator.anna, MISS, **rally))


@pytest.mark.parametrize(
    ("move", "target", "track"), [("first_aid", "Пётр", "body"), ("repair", "Самовар", "hull")]
)
async def test_one_attempt_until_hurt_again_whoever_makes_it(table, move, target, track):
    await adjust(table, target, track, "-1")
    await roll(table.anna, FULL, move=move, target=target)
    assert "one attempt" in refused(await table.pyotr.slash("move", move=move, target=target))
    await adjust(table, target, track, "-1")
    assert "miss" in text(await roll(table.pyotr, MISS, move=move, target=target))
    assert "one attempt" in refused(await table.anna.slash("move", move=move, target=target))


async def test_a_hit_that_is_shrugged_off_earns_no_attempt_and_a_crippling_does(table):
    await adjust(table, "Anna", "breath", "0")
    aid = {"move": "first_aid", "target": "Anna"}
    await roll(table.pyotr, MISS, **aid)
    hit = await roll(table.gm, (2,), "gm damage", target="Anna", dice=1)
    await table.anna.click(hit, Action.LUCK)
    assert "one attempt" in refused(await table.pyotr.slash("move", **aid))
    await table.gm.slash("gm condition", target="Anna", condition="crippled")
    assert "no longer: Crippled" in text(await roll(table.pyotr, FULL, **aid))


async def test_a_house_move_has_a_limit_and_with_no_roll_asks_leave_to_pass_it(table):
    await house(table, '[moves.toast]\nname = "Toast"\nlimit = "scene"\nfull.text = "Cheers."')
    assert "once a scene" in text(await table.anna.slash("rules", query="Toast"))
    assert "Cheers" in text(await table.anna.slash("move", move="toast"))
    asked = await table.anna.slash("move", move="toast")
    assert "beyond the move's limit" in text(asked)
    await table.gm.click(asked, Action.LEAVE, "yes")
    assert everything(table.scene).count("Cheers") == 2


@pytest.mark.parametrize("move", ["rest", "breather", "repair"])
async def test_what_takes_time_asks_leave_in_mid_fight(table, move):
    await table.gm.slash("foe add", foe="sentry")
    asked = await table.anna.slash("move", move=move)
    assert "the fight is not over" in text(asked)
    assert table.pinged(asked) == [table.gm.id]


async def test_a_rest_waits_for_leave_even_outside_the_scene_and_not_once_the_foe_is_down(table):
    await table.gm.slash("foe add", foe="sentry")
    await adjust(table, "Anna", "body", "1")
    asked = await table.anna.at(table.channel).slash("move", move="rest")
    assert "Body 1 → 3/3" not in everything(table.channel)
    await table.gm.click(asked, Action.LEAVE, "yes")
    assert "Body 1 → 3/3" in everything(table.channel)
    await table.gm.slash("gm condition", target="sentry", condition="subdued")
    assert "fully restored" in text(await table.pyotr.slash("move", move="rest"))


async def test_leave_is_overtaken_by_a_comrades_attempt(table):
    await table.gm.slash("foe add", foe="sentry")
    repair = {"move": "repair", "target": "Kettle"}
    hers, his = [await one.slash("move", **repair) for one in (table.anna, table.pyotr)]
    await table.gm.click(hers, Action.LEAVE, "yes")
    assert "can no longer make" in refused(await table.gm.click(his, Action.LEAVE, "yes"))


async def test_straining_oneself_hurts_the_pilot_and_not_the_mech(table):
    await mount_up(table)
    await adjust(table, "Anna", "breath", "0")
    card = await roll(table.anna, (3, 3), move="help", target="Пётр")
    shown = text(await pick(table.anna, card, "strain"))
    assert "Body 3 → 2/3" in shown
    assert "Hull" not in shown


async def test_dread_moves_only_those_who_can_fear_and_walk(orator):
    for foe in ("pillbox", "harvester", "grenadier"):
        await orator.gm.slash("foe add", foe=foe)
    await orator.gm.slash("gm condition", target="grenadier", condition="pinned")
    card = await roll(orator.anna, FULL, move="stir_the_heart")
    assert "dread" not in picks(card)
    await orator.gm.slash("foe add", foe="sentry")
    shown = text(await pick(orator.anna, card, "dread"))
    assert "Пётр, Anna: Protocol sentry → far\n" in shown
    assert shown.count("→ far") == 1


VOLLEY = """
[moves.volley]
name = "Aimed volley"
stat = "reasonable"
attack = "ranged"
full = { text = "All of it hits.", effects = [{ do = "dice", amount = 2 }] }
partial = { text = "Some of it hits.", effects = [{ do = "dice", amount = -1 }] }
miss.text = "None of it hits."
"""


async def test_the_odds_of_a_house_attack_count_its_dice_and_lead_to_it(table):
    await house(table, VOLLEY)
    await mount_up(table)
    await table.pyotr.slash("move", move="leave_mech")
    await table.anna.slash("move", move="leave_mech")
    odds = await table.pyotr.slash("odds", move="volley")
    # The rifle's 3d6, less one against the huge.
    assert "On a 10+: 4d6" in text(odds)
    assert "On a 7–9: 1d6" in text(odds)
    odds = await table.pyotr.choose(odds, Action.ODDS, None, offered(odds, Action.ODDS)[0])
    form = await table.pyotr.click(odds, Action.ATTACK_FORM)
    table.dice.load(*FULL, 1, 1, 1, 1)
    await table.pyotr.submit(form, text="")
    assert "All of it hits" in text(table.scene.last_message)
    assert "Damage 4d6" in text(table.scene.last_message)


async def test_the_advice_at_no_ammo_is_to_resupply_and_for_a_charge_to_rest(table):
    await mount_up(table)
    await adjust(table, "Самовар", "ammo", "0")
    await adjust(table, "Самовар", "jump_jets", "0")
    said = refused(await table.pyotr.slash("attack", weapon="twin_machine_gun"))
    assert "resupply" in said
    assert "rest" not in said
    assert "rest to get" in refused(await table.pyotr.slash("attack", weapon="jet_ram"))


async def test_what_the_bot_does_not_apply_is_marked_as_the_gms(table):
    await house(table, '[traits.tall]\nname = "Tall"\narchetype = "poet"')
    assert "The GM applies this trait" in text(await table.anna.slash("rules", query="Tall"))
    page = text(await table.anna.slash("rules", query="moves.escape_wreck")).splitlines()
    assert [line.split(" — ")[0] for line in page if line.endswith("✒️")] == ["Abandon your kit"]
    card = await roll(table.anna, (3, 3), move="first_aid")
    await pick(table.anna, card, "last_bandage")
    assert "The GM settles this" in text(now(table, card))


@pytest.mark.parametrize("release", RELEASES)
async def test_an_old_export_of_the_rules_brings_only_its_own_house_rules(release, table):
    await table.gm.slash("house upload", file=("r.toml", unpacked(release, "house-rules.toml")))
    listed = text(await table.gm.slash("house list"))
    assert "Поднять тост" in listed
    assert "First aid" not in listed
    await table.gm.slash("foe add", foe="sentry")
    assert "the fight is not over" in text(await table.anna.slash("move", move="rest"))
