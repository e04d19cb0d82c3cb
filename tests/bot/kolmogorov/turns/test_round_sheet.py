"""The GM's sheet for a round: answers, the draft and the masterpost."""

from bot.core.cards.routes import Action
from tests.support.fights import roll
from tests.support.reading import actions, control, everything, number, refused, text
from tests.support.rounds import boxes, masterpost, send, sheet


async def asks(table, words="I look around."):
    card = await roll(table.anna, [4, 4], move="read_situation", text=words)
    await table.anna.click(card, Action.PICK, "threat")
    return number(card)


async def test_answers_go_out_on_the_masterposts_card_and_each_is_undone_alone(table):
    asked = await asks(table)
    shown = await sheet(table)
    form = await table.gm.click(shown, Action.ROUND_FORM, "send")
    before = len(table.scene.history())

    for seen in (text(shown), str(form.modal)):
        assert "I look around." in seen
        assert "What is the greatest danger?" in seen
    await table.gm.submit(form, **{str(asked): "The mast.", "text": "It creaks."})

    card = masterpost(table)
    assert (
        len([one for one in table.scene.history()[before - 1 :] if "The mast." in text(one)]) == 1
    )
    assert text(card).index("The mast.") < text(card).index("It creaks.")
    assert "Read a situation" not in text(await table.gm.slash("desk"))
    assert (await table.chronicle()).count("The mast.") == 1
    await table.gm.undo(number(card) + 1)
    assert "It creaks." in text(masterpost(table))
    assert "undone" in text(masterpost(table)).lower()
    assert "GM" in refused(await table.anna.click(table.board(), Action.ROUND))


async def test_a_draft_outlasts_a_restart_is_previewed_and_is_sent_once(table):
    asked = await asks(table)
    await send(table, then="keep", text="Night falls.", **{f"n{asked}": "Wolves."})
    await table.simulator.restart()
    preview = await sheet(table)
    button = control(preview, Action.SEND_ROUND)["custom_id"]

    assert "Wolves." in text(preview)
    assert "Night falls." in text(preview)
    assert "Round 1" in text(table.board())
    await table.gm.press(preview, button)
    assert "already been closed" in refused(await table.gm.press(preview, button))
    assert "Wolves." in text(masterpost(table))
    assert "Night" not in text(await sheet(table))


async def test_a_move_made_while_the_gm_wrote_holds_the_masterpost_back(table):
    form = await table.gm.click(await sheet(table), Action.ROUND_FORM, "send")
    await asks(table, "Wait for me!")

    held = await table.gm.submit(form, text="Dawn.")

    assert "Not sent yet" in text(held)
    assert "Wait for me!" in text(held)
    assert "Dawn." in text(held)
    assert "Round 1" in text(table.board())


async def test_so_does_a_pick_or_a_post_and_an_undoing_gives_the_draft_back(table):
    card = await roll(table.anna, [4, 4], move="read_situation")
    form = await table.gm.click(await sheet(table), Action.ROUND_FORM, "send")
    await table.anna.click(card, Action.PICK, "threat")
    held = await table.gm.submit(form, text="Dawn.")
    await table.pyotr.slash("say", text="I stab the duke.")
    again = await table.gm.click(held, Action.SEND_ROUND)

    assert "Not sent yet" in text(again)
    assert "stab the duke" in text(again)
    await table.gm.click(again, Action.SEND_ROUND)
    await table.gm.undo(number(masterpost(table)))
    assert "Dawn." in text(await sheet(table))


async def test_many_moves_share_a_box_and_answers_alone_leave_the_round_open(table):
    asked = [number(await roll(table.anna, [1, 1], move="recall_lore")) for _ in range(5)]
    form = await table.gm.click(await sheet(table), Action.ROUND_FORM, "send")
    assert [*boxes(form)] == ["answers", "text"]
    assert "Stray words" in refused(await table.gm.submit(form, answers="Stray words"))
    assert "#999 is not" in refused(await send(table, answers="#999: Who?"))

    await send(table, answers=f"#{asked[0]} Anna:\n#{asked[1]} Anna: No.\nNever.\n{asked[2]}: Yes.")

    assert "No.\nNever." in everything(table.scene)
    assert "Yes." in everything(table.scene)
    assert text(await sheet(table)).count("answered") == 2
    assert "Round 1" in text(table.board())


async def test_an_ordinary_message_becomes_the_masterpost_without_being_repeated(table):
    old = await table.gm.say("An old remark.")
    await table.gm.slash("gm masterpost", text="Noon.")
    message = await table.gm.say("The gate falls.")

    assert "has ended" in refused(await table.gm.more(old, Action.END_ROUND))
    await table.gm.more(message, Action.END_ROUND)

    assert "Round 3" in text(table.board())
    assert table.anna.id in table.pinged(masterpost(table))
    assert "The gate falls." not in text(masterpost(table))
    assert (await table.chronicle()).count("The gate falls.") == 1


async def test_a_draft_goes_with_its_gm(table):
    await table.gm.slash("campaign add-gm", member=table.stranger)
    shown = await table.stranger.click(table.board(), Action.ROUND)
    await table.stranger.submit(
        await table.stranger.click(shown, Action.ROUND_FORM, "keep"), text="Ambush"
    )

    assert "Ambush" not in text(await sheet(table))
    await table.stranger.erase()
    assert "Ambush" not in await table.stored()


async def test_the_desk_shows_whispers_silence_and_the_masterpost_but_no_boarding(table):
    gm = table.gm
    await gm.slash("campaign edit", pace=0)
    for _ in range(3):
        await table.anna.slash("say", text="Here.")
        await gm.slash("gm masterpost", text="On.")
    await gm.slash("gm masterpost", text="And on.")
    await table.pyotr.slash("whisper", text="I hide.")
    await table.anna.slash("whisper", text="I spy.")

    desk = await gm.slash("desk")
    assert "Пётр (missed 4 rounds in a row), Anna (missed the last round)" in text(desk)
    assert text(desk).count("has whispered") == 2
    assert Action.ROUND in actions(desk)
    await gm.click(await gm.click(desk, Action.ENTRY, "desk1"), Action.WHISPER_HEARD)
    await gm.slash("whisper", to="Anna", text="By the way.")
    unread = await gm.click(await gm.slash("desk"), Action.ENTRY, "desk1")
    await gm.submit(await gm.click(unread, Action.WHISPER_FORM), text="You see nothing.")
    await table.anna.slash("move", move="board_mech")
    assert "whispered" not in (cleared := text(await gm.slash("desk")))
    assert "mech" not in cleared
