"""Loot, and gear that works once it is owned."""

import json

from bot.core.cards.routes import Action
from tests.support.reading import actions, number, offered, refused, text


async def test_a_captured_weapon_fires_and_undoing_the_kill_takes_it_back(table):
    gm, anna = table.gm, table.anna
    await gm.slash("foe add", foe="grenadier", count=2)
    assert "Rocket tube" not in str(await anna.suggest("attack", "weapon"))
    table.dice.load(6, 6, 6)
    felled = await gm.slash("gm damage", target="Grenadier 1", dice=3)
    spoils = await anna.click(felled, Action.SPOILS)
    [tube] = [one for one in offered(spoils, Action.LOOT) if one.endswith("rocket_tube")]
    late = await table.pyotr.click(felled, Action.SPOILS)

    await anna.choose(spoils, Action.LOOT, None, tube)

    assert "taken that already" in refused(await table.pyotr.choose(late, Action.LOOT, None, tube))
    shot = await anna.slash("attack", target="Grenadier 2", weapon="Rocket tube")
    assert "Rocket tube" in text(shot)
    assert number(shot)
    preview = text(await gm.slash("gm undo", number=number(felled)))
    assert "gets Rocket tube from Grenadier 1" in preview
    assert f"#{number(shot)}" in preview


async def test_a_vest_protects_whoever_has_it_and_a_third_item_survives_a_revision(table):
    gm, anna = table.gm, table.anna
    kit = json.loads(await anna.export())["items"]
    for gear in kit:
        await anna.slash("item give", name=gear, to="party")
    assert "Armour 0" in text(await anna.slash("sheet"))
    for gear in ("vest", "sword", "baton"):
        await gm.slash("item give", name=gear, to="Anna")

    builder = await anna.slash("character edit")
    assert Action.SUBMIT in actions(builder)
    await anna.click(builder, Action.SUBMIT)

    sheet = text(await anna.slash("sheet"))
    assert "Armour 1" in sheet
    assert "Sword" in sheet
    assert "Telescopic baton" in sheet
