"""Adjustments, levels and marches for the whole party."""

from bot.core.cards.routes import Action
from tests.support.fights import adjust, mount_up
from tests.support.reading import control, everything, messages, number, refused, text


async def test_an_adjustment_goes_as_far_as_it_can_for_each_and_needs_no_reason(table):
    card = await table.gm.slash("gm adjust", target="everybody", value="breath", amount="-3")
    assert "Пётр: Breath 2 → 0/2\nAnna: Breath 4 → 1/4" in text(card)
    again = await adjust(table, "Пётр, Anna", "breath", "-1")
    assert "Пётр" not in text(again)
    assert "nothing for any of them" in refused(await adjust(table, "всем", "breath", "-1"))
    await table.gm.undo(number(card))
    ammo = await adjust(table, "all", "ammo", "1")
    assert "Самовар: Ammo 3 → 1/3\nKettle: Ammo 2 → 1/2" in text(ammo)
    deft = await adjust(table, "Kettle, Anna", "deft", "2")
    assert "Kettle" in refused(deft)
    assert "Пётр" not in text(await adjust(table, "*", "deft", "2"))
    assert "Anna: Breath 4 → 3/4" in text(await adjust(table, "Anna", "breath", "-1"))


async def test_a_number_that_was_set_for_all_holds_when_an_earlier_hit_is_corrected(table):
    table.dice.load(2, 2)
    hit = await table.gm.slash("gm damage", target="Пётр", dice=2)
    await adjust(table, "everybody", "breath", "9")
    await table.gm.slash("gm correct", number=number(hit), target="Anna", reason="Wrong hussar")
    assert "Breath 4/4" in text(await table.anna.slash("sheet"))


async def test_a_hidden_foe_in_a_list_is_adjusted_in_secret(table):
    await table.gm.slash("foe make", name="Shade", size="human", body=41, hidden=True)
    reply = await adjust(table, "Shade, Anna", "body", "-1")
    assert "40/41" in text(next(one for one in messages(reply) if one.ephemeral))
    public = [one for one in table.scene.history() if not one.flags.ephemeral]
    assert any("Anna: Body 3 → 2/3" in text(one) for one in public)
    assert not any("/41" in text(one) for one in public)
    assert "/41" not in text(await table.anna.slash("log"))


async def test_levels_for_a_list_and_for_everybody(table):
    both = await table.gm.slash("gm level", character="Anna, Пётр")
    assert "Anna, Пётр: Level 1 → 2" in text(both)
    await adjust(table, "Anna", "level", "10")
    assert "Anna" in refused(await table.gm.slash("gm level", character="Пётр, Anna"))
    rising = await table.gm.slash("gm level", character="everybody")
    assert (table.pinged(rising), "2 → 3" in text(rising)) == ([table.pyotr.id], True)


async def test_a_march_costs_a_fuel_for_each_100_km_begun_and_leaves_the_foes_behind(table):
    await mount_up(table)
    card = await table.gm.slash("gm travel", km=100)
    assert "100 km\nСамовар, Kettle: Fuel 2 → 1/2\nThe foes" in text(card)
    assert "out of reach" in refused(await table.pyotr.slash("attack")).lower()
    await table.gm.undo(number(card))
    warning = await table.gm.slash("gm travel", km=101)
    assert "Kettle gets there with an empty tank" in refused(warning)
    assert "each mech 2 Fuel" in refused(warning)


async def test_whoever_would_run_dry_is_named_before_anything_is_charged(table):
    await table.gm.slash("gm adjust", target="Самовар", value="fuel", amount="5", maximum=True)
    warning = await table.gm.slash("gm travel", km=250)
    assert "Kettle runs dry after 200 km" in refused(warning)
    assert "Самовар" not in text(warning)
    assert "Fuel 2/2" in text(await table.anna.slash("sheet"))
    button = control(warning, Action.TRAVEL)["custom_id"]
    await table.gm.press(warning, button)
    assert "has happened since" in refused(await table.gm.press(warning, button))
    told = "Kettle runs dry after 200 km.\nСамовар: Fuel 5 → 2/5\nKettle: Fuel 2 → 0/2"
    assert everything(table.scene).count(told) == 1
    assert "Only this campaign's GM" in refused(await table.anna.press(table.board(), button))

    await adjust(table, "Самовар", "hull", "0")
    warned = refused(await table.gm.slash("gm travel", km=10))
    assert all(one in warned for one in ("Самовар is a wreck", "Kettle has no Fuel"))


async def test_a_passengers_own_mech_stays_behind(table):
    await table.pyotr.slash("move", move="board_mech")
    await table.anna.slash("move", move="board_mech", target="Самовар")
    card = text(await table.gm.slash("gm travel", km=1))
    assert (card.count("Fuel 2 → 1/2"), "Kettle" in card) == (1, False)
