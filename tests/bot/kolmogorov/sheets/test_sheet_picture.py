"""The sheet as a picture, and acting from it."""

from io import BytesIO

import pytest
from PIL import Image

from bot.core.cards.routes import Action
from tests.support.pictures import GREEN, colour_of, picture
from tests.support.reading import actions, refused, text
from tests.support.sheets import ANNA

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
