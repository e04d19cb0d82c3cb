"""An undoing takes what could only have happened because of the entry, and leaves the rest.

On foot, Anna has no Armour, Breath 4 and Body 3. A 6 is two wounds, and shakes.
"""

import pytest
from sqlalchemy import select

from bot.core.cards.routes import Action
from bot.kolmogorov.sheets.tables import CharacterRow
from tests.support.fights import adjust, roll
from tests.support.reading import actions, number, refused, text


async def preview(table, entry):
    return refused(await table.gm.slash("gm undo", number=entry))


async def hit(table, *faces):
    return await roll(table.gm, faces, "gm damage", target="Anna", dice=len(faces))


async def test_a_masterpost_takes_the_move_that_it_freed_a_hussar_to_make(table):
    card = await hit(table, 6)
    table.dice.load(6, 6)
    await table.anna.click(card, Action.ANSWER_CALL, "shake_up")
    post = await table.gm.slash("gm masterpost", text="Dawn")
    hers = await table.anna.slash("move", move="persuade")
    his = await table.pyotr.slash("move", move="persuade")
    shown = await preview(table, number(post))
    assert f"#{number(hers)} " in shown
    assert f"#{number(his)} " not in shown


async def test_so_does_a_request_for_the_gms_leave(table):
    card = await hit(table, 6)
    table.dice.load(6, 6)
    await table.anna.click(card, Action.ANSWER_CALL, "shake_up")
    await table.gm.slash("foe add", foe="sentry")
    await table.gm.slash("campaign edit", free_moves=False)
    post = await table.gm.slash("gm masterpost", text="Dawn")
    asked = await table.anna.slash("move", move="breather")
    assert Action.LEAVE in actions(asked)
    assert f"#{number(asked)} " in await preview(table, number(post))


async def test_a_hit_that_lands_again_does_not_bring_back_a_bar_that_was_lifted(table):
    first = number(await hit(table, 3))
    await hit(table, 6)
    assert "shaken" in text(table.board())
    await table.gm.slash("gm masterpost", text="Dawn")
    await table.gm.undo(first)
    assert "Breath 2/4" in text(table.board())
    assert "shaken" not in text(table.board())


async def test_nor_does_undoing_the_luck_that_shrugged_a_hit_off(table):
    card = await hit(table, 6)
    await table.anna.click(card, Action.LUCK)
    post = await table.gm.slash("gm masterpost", text="Dawn")
    await table.gm.undo(number(card) + 1)
    assert "Breath 2/4" in text(table.board())
    assert "shaken" not in text(table.board())
    await table.gm.undo(number(post))
    assert "shaken" in text(table.board())


async def test_an_attack_that_the_dying_could_not_dodge_goes_with_their_wounds(table):
    await table.gm.slash("foe add", foe="sentry")
    fall = number(await adjust(table, "Anna", "body", "-3"))
    attack = await roll(table.gm, (3, 3, 3, 3), "foe attack", foe="Sentry", targets="Anna")
    await table.gm.undo(fall)
    assert "Breath 4/4" in text(table.board())
    assert "undone" in text(table.shown(number(attack))).lower()


async def test_a_foe_is_not_brought_back_to_a_scene_that_has_closed(table):
    await table.gm.slash("foe add", foe="sentry")
    left = number(await table.gm.slash("foe remove", foe="Sentry"))
    closed = number(await table.gm.slash("scene close"))
    assert f"#{closed} " in await preview(table, left)


@pytest.mark.parametrize("faces", [(6, 6), (1, 1)])
async def test_an_advance_on_every_foe_goes_with_the_entrance_of_any(table, faces):
    """A miss moves nobody, but its roll had the mightiest foe in it."""
    await table.gm.slash("foe add", foe="sentry", distance="far")
    entrance = number(await table.gm.slash("foe add", foe="picket", distance="far"))
    table.dice.load(*faces)
    advance = number(await table.anna.slash("advance"))
    assert f"#{advance}" in text(await table.gm.slash("gm undo", number=entrance))
    await table.gm.undo(entrance)
    sheets = await table.rows(select(CharacterRow.body))
    assert [sheet.distances for (sheet,) in sheets] == [{}, {}]


async def test_a_pick_undone_after_its_hussar_has_retired_awaits_nobody(table):
    table.dice.load(4, 4)
    card = await table.pyotr.slash("move", move="read_situation")
    await table.pyotr.click(card, Action.PICK, "threat")
    await table.pyotr.click(await table.pyotr.slash("character retire"), Action.RETIRE)
    await table.gm.undo(number(card) + 1)

    assert Action.PICK not in actions(table.shown(number(card)))
