"""The ways out of a foe's blow: being elusive, a comrade's shield, being pulled clear, help."""

import pytest

from bot.core.cards.routes import Action
from tests.support.fights import (
    SHIELD_BEARER,
    TEST_PILOT,
    adjust,
    dodge,
    mount_up,
    now,
    pick,
    picks,
    roll,
    todo,
)
from tests.support.reading import actions, everything, number, offered, refused, text


@pytest.fixture
async def fight(table):
    return await mount_up(table)


@pytest.fixture
async def elusive(table):
    await table.enlist(table.pyotr, TEST_PILOT)
    await mount_up(table)
    await pick(table.pyotr, await roll(table.pyotr, (3, 3), move="aerobatics"), "draw_fire")
    assert await is_elusive(table)
    return table


@pytest.fixture
async def shielded(table):
    await table.enlist(table.anna, SHIELD_BEARER)
    return await mount_up(table)


async def is_elusive(table):
    return "Elusive" in refused(await table.pyotr.slash("sheet"))


async def attack(table, whom="Пётр", **options):
    return await table.gm.slash("foe attack", foe="picket", targets=whom, **options)


async def draw_an_answer(table):
    """Pyotr's three dice do nothing, and the picket answers."""
    await pick(table.pyotr, await roll(table.pyotr, (4, 4), "attack"), "foe_answers", 1, 1, 1)
    return table.scene.last_message


async def be_struck_back(table):
    await table.gm.click(await roll(table.pyotr, (1, 1), "attack"), Action.STRIKE_BACK)
    return table.scene.last_message


@pytest.mark.parametrize("provoke", [draw_an_answer, be_struck_back])
async def test_a_foes_answer_misses_the_elusive_once(elusive, provoke):
    await provoke(elusive)
    assert "where the target no longer is" in everything(elusive.scene)
    assert "Protocol picket strikes back" not in everything(elusive.scene)
    assert not await is_elusive(elusive)


@pytest.mark.parametrize(
    ("command", "options"), [("foe clear", {}), ("foe remove", {"foe": "picket"})]
)
async def test_elusive_ends_with_the_fight(elusive, command, options):
    ended = await elusive.gm.slash(command, **options)
    assert not await is_elusive(elusive)
    await elusive.gm.undo(number(ended))
    assert await is_elusive(elusive)


async def test_elusive_ends_with_the_scene(table):
    await table.gm.slash("gm condition", target="Пётр", condition="elusive")
    await table.gm.slash("scene close")
    assert "Elusive" not in refused(await table.pyotr.at(table.channel).slash("sheet"))


async def test_elusive_spoils_an_attack_that_was_already_on_its_way(fight):
    card = await attack(fight)
    await fight.gm.slash("gm condition", target="Самовар", condition="elusive")
    assert "where the target no longer is" in text(await pick(fight.pyotr, card, "take"))


async def test_the_last_of_the_fuel_buys_the_whole_manoeuvre(elusive):
    card = await roll(elusive.pyotr, (3, 3), move="aerobatics")
    assert "Fuel 1 → 0/2" in text(card)
    assert picks(card) == ["on_their_tail", "swoop_in", "break_away", "no_road"]


async def fail_to_dodge(table):
    card = await attack(table)
    await dodge(table.pyotr, card, 1, 1)
    return now(table, card)


async def be_ambushed(table):
    return await attack(table, dodge=False)


@pytest.mark.parametrize("provoke", [fail_to_dodge, be_ambushed, draw_an_answer, be_struck_back])
async def test_a_shield_has_its_chance_before_any_damage_is_rolled(shielded, provoke):
    card = await provoke(shielded)
    assert "unless a comrade steps in: Anna" in text(card)
    assert shielded.anna.id in shielded.pinged(shielded.scene.last_message)
    assert "There is a hit" not in text(shielded.scene.last_message)
    assert "Anna may take a hit for a comrade" in await todo(shielded.anna)
    # Four wounds, less her Armour 3 with Piercing 1.
    shown = text(await pick(shielded.anna, card, "shield", 6, 6))
    assert "Anna takes the blow instead" in shown
    assert "Breath 4 → 2/4" in shown


@pytest.mark.parametrize("who", ["pyotr", "anna", "gm"])
async def test_a_hit_need_not_wait_for_the_shield(shielded, who):
    card = await fail_to_dodge(shielded)
    assert "another player" in refused(await pick(shielded.stranger, card, "take"))
    assert "Breath 2 → 0/2" in text(await pick(getattr(shielded, who), card, "take", 2, 2))
    assert "for a comrade" not in await todo(shielded.anna)


async def test_the_gm_settles_a_shield_for_its_absent_bearer(shielded):
    card = await fail_to_dodge(shielded)
    gm, player = shielded.gm, await shielded.gm.slash("gm player", character="Anna")
    settling = await gm.choose(player, Action.SETTLE, None, str(number(card)))
    shielded.dice.load(1, 1)
    await gm.click(settling, Action.SETTLE_PICK, "shield")
    assert "Anna takes the blow instead" in text(now(shielded, card))


async def test_a_traded_blow_outlasts_the_foe_that_it_cost(shielded):
    await adjust(shielded, "picket", "body", "1")
    await pick(shielded.pyotr, await roll(shielded.pyotr, (4, 4), "attack"), "foe_answers", 2, 2, 2)
    assert "out of the fight" in everything(shielded.scene)
    assert picks(shielded.scene.last_message) == ["take", "shield"]


async def test_a_miss_that_has_been_answered_cannot_be_corrected_until_that_is_undone(shielded):
    answer = number(await be_struck_back(shielded))
    correction = {"number": answer - 1, "bonus": 5, "reason": "Smoke"}
    assert f"#{answer}" in refused(await shielded.gm.slash("gm correct", **correction))
    await shielded.gm.undo(answer)
    assert "7 — " in text(await shielded.gm.slash("gm correct", **correction))


async def test_a_shield_who_moves_away_is_no_longer_offered(shielded):
    card = await attack(shielded)
    await shielded.gm.slash("foe move", foe="picket", distance="far", characters="Anna")
    assert picks(now(shielded, card)) == ["take"]


async def test_a_hussar_in_another_scene_neither_shields_nor_is_caught(shielded):
    cast = await shielded.gm.slash("scene cast")
    await shielded.gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[0])
    await shielded.pyotr.slash("move", move="leave_mech")
    card = await attack(shielded, weapon="mortar")
    assert picks(card) == ["take"]
    assert Action.SPLASH not in actions(await pick(shielded.pyotr, card, "take", 1, 1, 1, 1))


async def test_the_mech_of_a_hussar_in_another_scene_lends_no_weapon(table):
    await table.gm.slash("foe add", foe="sentry", distance="melee")
    assert "Hussar's sabre" in refused(await table.pyotr.slash("odds", weapon="sabre"))
    cast = await table.gm.slash("scene cast")
    await table.gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[0])
    assert "not at hand" in refused(await table.pyotr.slash("attack", weapon="sabre"))


async def test_a_comrade_is_pulled_clear_of_an_attack_sent_by_another_command(fight):
    hers, his = await attack(fight, "Anna"), await attack(fight)
    await dodge(fight.pyotr, his, 5, 5)
    await pick(fight.pyotr, his, "cover_ally")
    assert "pulls them clear" in text(now(fight, hers))


async def test_pulling_clear_is_offered_only_while_it_would_save_somebody(fight):
    his = await attack(fight)
    assert "cover_ally" not in picks(await dodge(fight.pyotr, his, 5, 5))
    hers = await attack(fight, "Anna")
    assert "cover_ally" in picks(now(fight, his))
    await pick(fight.anna, hers, "take", 1, 1)
    assert "cover_ally" not in picks(now(fight, his))
    stale = f"k1:{Action.PICK}:{number(his) + 1}:0:cover_ally"
    assert "cannot be done" in refused(await fight.pyotr.press(his, stale))


async def test_help_outlasts_a_dodge_and_a_shake_up(fight):
    await roll(fight.anna, (5, 5), move="help", target="Пётр")
    card = await attack(fight)
    await dodge(fight.pyotr, card, 1, 1, 6, 1)
    fight.dice.load(6, 6)
    await fight.pyotr.click(now(fight, card), Action.ANSWER_CALL, "shake_up")
    assert "Help" not in text(now(fight, card))
    await fight.gm.slash("gm masterpost", text="Your turn.")
    assert "+2 Help (Anna)" in text(await roll(fight.pyotr, (4, 4), "attack"))


async def test_help_is_spent_on_a_dodge_by_choice(fight):
    card = await attack(fight)
    await roll(fight.anna, (5, 5), move="help", target="Пётр")
    # 3 on the dice, Deft +2, and the help in place of Sure-footed's +1.
    assert "7 — " in text(await pick(fight.pyotr, card, "helped", 1, 2))
    assert "Help" not in text(await roll(fight.pyotr, (4, 4), "attack"))


@pytest.mark.parametrize(("fuel", "freed"), [("0", False), ("1", True)])
async def test_a_mech_needs_fuel_to_wriggle_out_of_a_net(fight, fuel, freed):
    await adjust(fight, "Самовар", "fuel", fuel)
    await fight.gm.slash("gm condition", target="Самовар", condition="entangled")
    shown = text(await dodge(fight.pyotr, await attack(fight), 6, 6))
    assert ("no longer: Entangled" in shown) == freed
