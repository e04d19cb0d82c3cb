"""The GM's call for a roll."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, everything, number, offered, refused, text


def owing(table):
    return [line.split()[1] for line in text(table.board()).splitlines() if "to answer" in line]


async def test_each_rolls_by_their_own_sheet(freeform):
    gm, anna, pyotr = freeform.gm, freeform.anna, freeform.pyotr
    call = await gm.slash("gm ask", character="all", dice="1d20+Dex >= 12", text="The rope snaps.")
    assert sorted(freeform.pinged(call)) == sorted([pyotr.id, anna.id])
    assert owing(freeform) == ["Bram", "Mira"]
    freeform.dice.load(10, 10)
    assert "14 (≥ 12): success" in text(await anna.click(call, Action.CALLED_ROLL))
    assert "no roll from you" in refused(await anna.click(call, Action.CALLED_ROLL))
    assert "no roll from you" in refused(await freeform.stranger.click(call, Action.CALLED_ROLL))
    rolled = await pyotr.click(await pyotr.slash("todo"), Action.CALLED_ROLL)
    assert "9 (≥ 12): failure" in text(rolled)
    assert owing(freeform) == []


async def test_whoever_lacks_the_number_is_asked_what_they_roll(freeform):
    call = await freeform.gm.slash("gm ask", character="Bram", dice="Perception")
    form = await freeform.pyotr.click(call, Action.CALLED_ROLL)
    rolled = await freeform.pyotr.submit(form, dice="1d20+2")
    assert f"in answer to #{number(call)}" in text(rolled)
    assert "sides" in refused(await freeform.gm.slash("gm ask", character="Bram", dice="1d0"))


async def test_a_typed_roll_answers_only_with_the_dice_that_were_called_for(freeform):
    await freeform.gm.slash("gm ask", character="Mira", dice="1d20+Dex")
    await freeform.anna.slash("roll", dice="2d6")
    await freeform.anna.slash("roll", dice="1d20", secret=True)
    assert owing(freeform) == ["Mira"]
    await freeform.anna.slash("say", text="I jump. [[1d20+Dex adv]]")
    assert owing(freeform) == []


async def test_a_saved_roll_of_another_name_does_not_answer_a_call_in_words(freeform):
    await freeform.gm.slash("gm ask", character="Bram", dice="Perception")
    await freeform.pyotr.slash("say", text="I swing. [[Axe]]")
    assert owing(freeform) == ["Bram"]
    await freeform.pyotr.slash("roll", dice="1d20+2")
    assert owing(freeform) == []

    await freeform.gm.slash("gm ask", character="Bram", text="Roll to hit.")
    await freeform.pyotr.slash("roll", dice="Axe")
    assert owing(freeform) == []


async def test_undoing_one_answer_leaves_the_other(freeform):
    call = await freeform.gm.slash("gm ask", character="Bram, Mira", dice="d20")
    first = await freeform.anna.click(call, Action.CALLED_ROLL)
    await freeform.pyotr.click(call, Action.CALLED_ROLL)
    await freeform.gm.undo(number(first))
    assert owing(freeform) == ["Mira"]
    await freeform.gm.undo(number(call))
    assert owing(freeform) == []


async def test_a_gm_settles_it_for_a_missing_player_and_a_closed_scene_drops_it(freeform):
    gm = freeform.gm
    for action, said in ((Action.CALLED_ROLL, "in answer"), (Action.WAIVE_CALL, "need not roll")):
        await gm.slash("gm ask", character="Mira", dice="Initiative")
        card = await gm.slash("gm player", character="Mira")
        settling = await gm.choose(card, Action.SETTLE, None, *offered(card, Action.SETTLE))
        assert said in text(await gm.click(settling, action))
        assert owing(freeform) == []
    await gm.slash("gm ask", character="Mira")
    await gm.slash("scene close")
    assert "owe nothing" in text(await freeform.anna.slash("todo"))


async def test_a_call_lets_nobody_into_a_private_scene(freeform):
    cellar = await freeform.open_scene("Cellar", private=True)
    assert "not in this private" in refused(
        await freeform.gm.at(cellar).slash("gm ask", character="Mira")
    )


async def test_the_form_for_a_call_in_words_can_be_sent_as_it_is_filled(freeform):
    async def filled(dice):
        call = await freeform.gm.slash("gm ask", character="Bram", dice=dice)
        form = await freeform.pyotr.click(call, Action.CALLED_ROLL)
        return [one["component"].get("value") or "" for one in form.modal["components"]]

    assert await filled("dex save") == ["1d20+Dex save", ""]
    assert await filled("Perception") == ["", "Perception"]
    assert await filled("d20+Wis") == ["d20+Wis", ""]


async def test_a_players_card_names_the_call_that_they_owe(freeform):
    call = await freeform.gm.slash("gm ask", character="Mira", dice="d20")
    card = await freeform.gm.slash("gm player", character="Mira")
    [option] = control(card, Action.SETTLE)["options"]
    assert option["label"] == f"#{number(call)} 🎲 Mira: a roll is awaited"


def roll_call(table, call, channel=None):
    """The lines of a call's card that name people."""
    return text(table.shown(number(call), channel)).replace("-# ", "").splitlines()[2:-1]


@pytest.mark.parametrize(
    ("language", "owes", "did"),
    [("en", "To roll:", "Rolled:"), ("ru", "Ждём броска:", "Уже есть бросок:")],
)
async def test_a_calls_card_follows_each_roll_and_each_undoing(freeform, owes, did):
    gm = freeform.gm
    call = await gm.slash("gm ask", character="all", dice="d20")
    assert roll_call(freeform, call) == [f"{owes} Bram, Mira"]
    first = await freeform.anna.click(call, Action.CALLED_ROLL)
    assert roll_call(freeform, call) == [f"{owes} Bram", f"{did} Mira"]
    await freeform.simulator.restart()
    await freeform.pyotr.slash("say", text="I jump. [[d20]]")
    assert roll_call(freeform, call) == [f"{did} Bram, Mira"]
    assert not actions(freeform.shown(number(call)))

    await gm.undo(number(first))
    assert roll_call(freeform, call) == [f"{owes} Mira", f"{did} Bram"]
    typed = await freeform.anna.slash("roll", dice="d20")
    assert f"#{number(call)}" in text(typed.response)
    assert roll_call(freeform, call) == [f"{did} Bram, Mira"]


async def test_whoever_is_let_off_is_not_said_to_have_rolled(freeform):
    gm = freeform.gm
    call = await gm.slash("gm ask", character="all", dice="d20")
    card = await gm.slash("gm player", character="Mira")
    settling = await gm.choose(card, Action.SETTLE, None, *offered(card, Action.SETTLE))
    await gm.click(settling, Action.WAIVE_CALL)
    assert roll_call(freeform, call) == ["To roll: Bram", "Need not roll: Mira"]
    await gm.undo(number(call) + 1)
    assert roll_call(freeform, call) == ["To roll: Bram, Mira"]

    await freeform.anna.click(call, Action.CALLED_ROLL)
    await gm.slash("scene close")
    assert roll_call(freeform, call) == ["Rolled: Mira", "Need not roll: Bram"]
    assert not actions(freeform.shown(number(call)))


async def test_who_has_rolled_stays_in_a_private_scene(freeform):
    cellar = await freeform.open_scene("Cellar", private=True)
    gm = freeform.gm.at(cellar)
    await gm.choose(await gm.slash("scene cast"), Action.CAST, None, "2")
    call = await gm.slash("gm ask", character="Mira", dice="d20")
    await freeform.anna.at(cellar).click(call, Action.CALLED_ROLL)
    assert roll_call(freeform, call, cellar) == ["Rolled: Mira"]
    assert "Rolled" not in everything(freeform.channel) + everything(freeform.scene)


async def test_who_has_rolled_goes_with_an_export(freeform):
    call = await freeform.gm.slash("gm ask", character="all", dice="d20")
    await freeform.anna.click(call, Action.CALLED_ROLL)
    [file] = freeform.attachments(await freeform.gm.slash("campaign export"))
    gm = freeform.gm.at(freeform.guild.create_text_channel("there"))
    await gm.slash("campaign import", file=file)
    assert "To roll: Bram\n-# Rolled: Mira" in text(await gm.slash("log", number=number(call)))


async def test_a_roll_undone_after_its_scene_has_closed_is_not_owed_again(freeform):
    call = await freeform.gm.slash("gm ask", character="Mira", dice="d20")
    roll = await freeform.anna.click(call, Action.CALLED_ROLL)
    await freeform.gm.slash("scene close")
    await freeform.gm.at(freeform.channel).undo(number(roll))
    assert roll_call(freeform, call) == ["Need not roll: Mira"]
