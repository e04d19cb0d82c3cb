"""The sheet as a picture, and acting from it."""

from io import BytesIO

import pytest
from PIL import Image

from bot.core.cards.routes import Action
from tests.support.pictures import GREEN, colour_of, picture
from tests.support.reading import actions, offered, refused, text
from tests.support.sheets import ANNA, zoe

PORTRAIT = (96, 84)


async def painted(table, person, **options):
    return table.download(await person.slash("sheet", **options), ".png")


async def test_a_hussar_moves_and_attacks_from_their_own_sheet_alone(table):
    deeds = {Action.MOVE_FORM, Action.STRIKE_FORM}
    assert deeds & {*actions(await table.anna.slash("sheet"))} == {Action.MOVE_FORM}
    await table.gm.slash("foe add", foe="picket")
    sheet = await table.anna.slash("sheet")
    assert deeds | {Action.ITEMS, Action.EDIT} <= {*actions(sheet)}
    assert not deeds & {*actions(await table.pyotr.slash("sheet", character="Anna"))}
    assert not deeds & {*actions(await table.anna.slash("sheet", share=True))}

    form = await table.anna.click(sheet, Action.MOVE_FORM)
    await table.anna.submit(form, move=["avoid_danger"], text="Down!")
    assert any("Down!" in text(one) for one in table.scene.history() if not one.flags.ephemeral)


async def test_the_picture_follows_the_sheet_and_wears_an_uploaded_portrait(table):
    whole = await painted(table, table.anna)
    assert await painted(table, table.anna) == whole
    await table.gm.slash("gm adjust", target="Anna", value="body", amount="-1")
    assert await painted(table, table.anna) != whole

    await table.anna.slash("character portrait", image=picture(GREEN, size=(300, 900)))
    assert colour_of(await painted(table, table.pyotr, character="Anna"), PORTRAIT) == GREEN
    assert colour_of(await painted(table, table.pyotr), PORTRAIT) != GREEN


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_fullest_sheet_stays_about_square_and_whole_in_words(table):
    name = "🔥" + "Ж" * 70
    await table.enlist(table.anna, {**ANNA, "name": name})
    for count in range(12):
        await table.gm.slash("item give", name=f"Thing {count} " + "ш" * 50, to="Ж" * 70)
    sheet = await table.anna.slash("sheet")
    width, height = Image.open(BytesIO(table.download(sheet, ".png"))).size
    assert height <= 1.1 * width
    assert name in refused(sheet)
    assert "Thing 11" in refused(sheet)


async def test_a_borrower_acts_from_each_sheet_for_the_hussar_on_it(table):
    player = await table.gm.slash("gm player", character="Anna")
    await table.gm.choose(player, Action.LEND, None, str(table.pyotr.id))
    cast = await table.gm.slash("scene cast")
    await table.gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[1])

    lent = await table.pyotr.click(table.board(), Action.OWN_SHEET)
    assert Action.EDIT not in actions(lent)
    assert (await table.pyotr.click(lent, Action.MOVE_FORM)).modal["title"] == "Anna"
    own = await table.pyotr.slash("sheet")
    assert (await table.pyotr.click(own, Action.MOVE_FORM)).modal["title"] == "Пётр"
    shared = await table.pyotr.slash("sheet", character="Anna", share=True)
    assert Action.MOVE_FORM not in actions(shared)


async def test_a_retired_hussars_sheet_does_not_move_their_successor(table):
    old = await table.anna.slash("sheet")
    await table.anna.click(await table.anna.slash("character retire"), Action.RETIRE)
    await table.enlist(table.anna, zoe())
    assert "Anna is no longer in play" in refused(await table.anna.click(old, Action.MOVE_FORM))


async def test_names_that_the_fonts_lack_leave_no_gap_in_the_picture(table):
    async def renamed(name, mech):
        await table.enlist(table.anna, {**ANNA, "name": name, "mech": ANNA["mech"] | mech})
        return await painted(table, table.anna)

    assert await renamed("李小龍", {"name": "Kettle 🔥"}) == await renamed("Hussar", {})


@pytest.mark.parametrize("language", ["ru"])
async def test_a_sheet_spells_out_its_abbreviation(table):
    sheet = text(await table.anna.slash("sheet"))
    assert "ББ 1" in " ".join(sheet.split())
    assert "ББ — бронебойность" in sheet
