"""A button acts on what is true when it is pressed, and its card keeps up with events."""

import pytest

from bot.core.cards.routes import Action
from tests.support.fights import adjust, dodge, house, mount_up, now, pick, picks, roll, todo
from tests.support.reading import actions, control, number, offered, refused, text


@pytest.fixture
async def fight(table):
    return await mount_up(table)


def button(card, action, argument=None):
    return control(card, action, argument)["custom_id"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm condition", {"condition": "subdued"}),
        ("gm adjust", {"value": "body", "amount": "0", "reason": "A mine"}),
    ],
)
async def test_a_beaten_foes_attack_lapses_until_that_is_undone(fight, command, options):
    card = await fight.gm.slash("foe attack", foe="picket", targets="Kettle")
    take = button(card, Action.PICK, "take")
    beaten = await fight.gm.slash(command, target="picket", **options)
    assert "came to nothing" in text(now(fight, card))
    assert not actions(now(fight, card))
    assert "under attack" not in await todo(fight.anna)
    assert "settled already" in refused(await fight.anna.press(card, take))
    await fight.gm.undo(number(beaten))
    assert picks(now(fight, card)) == ["take"]


async def test_an_entry_in_another_channel_leaves_a_scenes_attack_waiting(fight):
    card = await fight.gm.slash("foe attack", foe="picket", targets="Kettle")
    shot = await roll(fight.pyotr, (4, 4), "attack")
    await fight.gm.at(fight.channel).slash("foe add", foe="sentry")
    assert picks(now(fight, card)) == ["take"]
    assert "foe_answers" in picks(now(fight, shot))
    await fight.gm.slash("gm condition", target="picket", condition="subdued")
    assert not picks(now(fight, card)) + picks(now(fight, shot))


async def test_a_late_pick_spares_a_prisoner(fight):
    card = await roll(fight.pyotr, (5, 5), "attack")
    stale = button(card, Action.PICK, "extra_die")
    await fight.gm.slash("gm condition", target="picket", condition="subdued")
    assert "Nothing more comes of it" in text(now(fight, card))
    assert "too late" in refused(await fight.pyotr.press(card, stale))
    assert "Damage" not in text(now(fight, card))


async def test_a_wrecked_mechs_shot_does_not_land(fight):
    card = await roll(fight.pyotr, (5, 5), "attack")
    stale = button(card, Action.PICK, "extra_die")
    await adjust(fight, "Самовар", "hull", "0")
    assert not picks(now(fight, card))
    assert "too late" in refused(await fight.pyotr.press(card, stale))


async def test_a_ram_that_wrecks_its_own_mech_still_lands(fight):
    await fight.gm.slash("foe add", foe="gunship")
    await adjust(fight, "Пётр", "breath", "0")
    await adjust(fight, "Самовар", "hull", "1")
    card = await roll(fight.pyotr, (5, 5, 6), "attack", target="autogyro", weapon="ram")
    assert "Hull 1 → 0/3" in text(card)
    assert "Body 4 → 3/4" in text(await pick(fight.pyotr, card, "press_on", 2))


async def test_luck_is_not_spent_on_a_foe_who_has_been_taken(fight):
    card = await roll(fight.pyotr, (1, 1), "attack")
    await fight.gm.slash("gm condition", target="picket", condition="subdued")
    assert "too late" in refused(await fight.pyotr.click(card, Action.LUCK))


async def test_a_price_that_can_no_longer_be_paid_is_withdrawn_and_comes_back(fight):
    card = await roll(fight.pyotr, (4, 4), "attack")
    stale = button(card, Action.PICK, "spend_ammo")
    await adjust(fight, "Самовар", "ammo", "0")
    assert picks(now(fight, card)) == ["foe_answers", "less_damage", "exposed"]
    assert "cannot be done or paid for" in refused(await fight.pyotr.press(card, stale))
    await adjust(fight, "Самовар", "ammo", "1")
    assert "Ammo 1 → 0/3" in text(await pick(fight.pyotr, card, "spend_ammo", 1, 1, 1))


async def test_a_retreat_made_good_by_luck_jumps_only_if_the_charge_is_still_there(fight):
    card = await roll(fight.pyotr, (1, 1), "retreat", jets=True)
    await adjust(fight, "Самовар", "jump_jets", "0")
    assert "picket → far" in text(await fight.pyotr.click(card, Action.LUCK))


async def test_a_dead_hussars_cards_lose_their_buttons(fight):
    cards = [
        await roll(fight.pyotr, (5, 5), move="recall_lore"),
        await roll(fight.pyotr, (4, 4), "attack"),
        await roll(fight.gm, (6,), "gm damage", target="Пётр", dice=1),
        await fight.gm.slash("gm ask", character="Пётр", move="read_situation"),
        await fight.gm.slash("foe attack", foe="picket", targets="Пётр"),
    ]
    assert all(set(actions(card)) - {Action.ANSWER_FORM} for card in cards)
    await fight.gm.slash("gm death", character="Пётр")
    assert {one for card in cards for one in actions(now(fight, card))} == {Action.ANSWER_FORM}


async def test_one_who_is_subdued_under_attack_can_only_take_the_hit(fight):
    card = await fight.gm.slash("foe attack", foe="picket", targets="Kettle")
    stale = button(card, Action.ANSWER_CALL)
    await fight.gm.slash("gm condition", target="Kettle", condition="subdued")
    assert actions(now(fight, card)) == [Action.PICK]
    assert "no state to dodge" in refused(await fight.anna.press(card, stale))


async def test_a_subdued_hussar_can_only_come_round(table):
    await table.gm.slash("gm condition", target="Anna", condition="subdued")
    for move in ("persuade", "first_aid", "board_mech"):
        assert "Anna is out of the fight" in refused(await table.anna.slash("move", move=move))
    assert "no longer: Subdued" in text(await table.anna.slash("move", move="breather"))


async def test_a_subdued_mech_can_be_left(fight):
    await fight.gm.slash("gm condition", target="Kettle", condition="subdued")
    assert "Leave the mech" in refused(await fight.anna.slash("move", move="persuade"))
    assert "leaves “Kettle”" in text(await fight.anna.slash("move", move="leave_mech"))


async def test_a_shake_up_is_still_owed_after_the_masterpost(table):
    card = await roll(table.gm, (6,), "gm damage", target="Anna", dice=1)
    await table.gm.slash("gm masterpost", text="The dust settles.")
    assert "still owe a shake-up" in refused(await table.anna.slash("move", move="persuade"))
    table.dice.load(6, 6)
    await table.anna.click(card, Action.ANSWER_CALL, "shake_up")
    assert "full success" in text(await roll(table.anna, (6, 6), move="persuade"))


async def test_a_threat_says_that_its_hit_was_undone(fight):
    card = await fight.gm.slash("foe attack", foe="picket", targets="Kettle")
    await dodge(fight.anna, card, 1, 1, 2, 2)
    await fight.gm.undo(number(card) + 2)
    assert "undone its hit" in text(now(fight, card))


WIDE_GUN = '[systems.twin_machine_gun.attack]\ntags = ["wide"]'


async def test_a_wide_blow_that_spares_its_target_spares_bystanders(fight):
    await house(fight, WIDE_GUN)
    await fight.gm.slash("foe add", foe="grenadier")
    card = await roll(fight.pyotr, (5, 5), "attack", target="picket", non_lethal=True)
    card = await pick(fight.pyotr, card, "press_on", 1, 1)
    [grenadier] = [one for one in offered(card, Action.SPLASH) if one.startswith("foe")]
    fight.dice.load(6)  # One die, whatever the sizes: two wounds, and he has Body 2.
    shown = text(await fight.gm.choose(card, Action.SPLASH, None, grenadier))
    assert "Subdued" in shown
    assert "Body 2 → 1/2" in shown


async def test_a_wide_blow_reaches_only_those_who_are_still_there(fight):
    await house(fight, WIDE_GUN)
    await fight.gm.slash("foe add", foe="grenadier")
    card = await roll(fight.pyotr, (5, 5), "attack", target="picket")
    card = await pick(fight.pyotr, card, "press_on", 1, 1, 1)
    await fight.gm.slash("gm condition", target="grenadier", condition="subdued")
    late = await fight.gm.choose(card, Action.SPLASH, None, *offered(card, Action.SPLASH))
    assert "Grenadier is no longer" in refused(late)
