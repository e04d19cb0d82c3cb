"""Rolls that use a sheet."""

import pytest

from bot.core.cards.routes import Action
from bot.core.tables import JournalRow
from tests.support.reading import everything, refused, text


async def test_numbers_and_tracks_work_in_a_roll(freeform):
    freeform.dice.load(10)
    rolled = await freeform.anna.slash("roll", dice="1d20 + sleight of hand + HP >= 25 the purse")
    assert "25 (≥ 25): success" in text(rolled)
    assert "the purse" in text(rolled)
    assert "It has Str, Dex, HP" in refused(await freeform.pyotr.slash("roll", dice="1d20+Wis"))


async def test_they_work_inside_a_post_but_not_for_an_npc(freeform):
    freeform.dice.load(11, 5, 7)
    await freeform.pyotr.slash("say", text="I swing. [[Axe]]")
    await freeform.gm.slash("say", speaker="Troll", text="Ha! [[1d20+2]]")
    shown = everything(freeform.scene)
    assert "Axe: 1d20+Str = 14; 1d8+Str = 8" in shown
    assert "Troll\n🎲 1d20+2 = 9" in shown


async def test_a_saved_roll_is_made_from_the_sheet_and_any_from_the_board(freeform):
    anna = freeform.anna
    freeform.dice.load(6, 2)
    sheet = await anna.slash("sheet")
    assert "= 10" in text(await anna.choose(sheet, Action.SAVED_ROLL, None, "Initiative"))
    form = await anna.click(freeform.board(), Action.DICE_FORM)
    assert "= 6" in text(await anna.submit(form, dice="d4+dex"))
    forged = await freeform.pyotr.press(freeform.board(), "k1:saved_roll:2:0:", "Initiative")
    assert "another player's" in refused(forged)


async def test_a_secret_roll_is_hidden_from_the_others(freeform):
    await freeform.anna.slash("roll", dice="1d20+Dex", comment="palming it", secret=True)
    assert "palming" not in text(await freeform.pyotr.slash("log"))
    assert "palming" in text(await freeform.gm.slash("log"))


async def test_a_roll_that_cannot_be_read_says_what_would_do(freeform):
    anna, pyotr = freeform.anna, freeform.pyotr
    assert "1d20+Sleight of Hand adv" in refused(
        await anna.slash("roll", dice="sleight of hand adv")
    )
    assert "Did you mean Initiative?" in refused(await anna.slash("roll", dice="init"))
    assert "1d20+Str" in refused(await pyotr.slash("say", text="I heave. [[str]]"))
    assert "no character's sheet" in refused(await freeform.gm.slash("roll", dice="d20+Dex"))


@pytest.mark.parametrize("message_content", [True])
async def test_a_roll_in_a_gms_ordinary_message_does_not_keep_their_name(freeform):
    await freeform.gm.say("The rope frays. [[2d6]]")
    assert text(freeform.scene.last_message).startswith("gm\n🎲 2d6")
    [entry] = await freeform.rows(JournalRow.__table__.select().filter_by(kind="rolled"))
    assert "'gm'" not in repr(entry.event)
