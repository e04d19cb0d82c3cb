"""A sheet that awaits approval: taken back by its player, or sent back by a GM."""

import re

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, everything, number, refused, text

WITHDRAW = Action.WITHDRAW_SHEET


@pytest.fixture(params=["freeform", "pbta"])
async def waiting(server, request):
    """The stranger has sent Pip, whose card is `sent`."""
    await server.gm.slash("campaign start", name="The Road", game=request.param)
    await server.gm.slash("campaign edit", approval=True)
    server.boxes = {"playbook": ["pilot"]} if request.param == "pbta" else {}
    await server.stranger.create(name="Pip", description="Steals herring.", **server.boxes)
    server.sent = number(card_of(server, "Pip"))
    return server


def card_of(table, name):
    return next(one for one in table.channel.history()[::-1] if name in text(one) and actions(one))


def sent(table):
    return table.shown(table.sent, table.channel)


async def withdraw(table):
    """Returns the entry's number."""
    await table.stranger.click(await table.stranger.slash("sheet"), WITHDRAW)
    return table.sent + 1


async def on_desk(gm):
    return "Pip" in text(await gm.slash("desk"))


@pytest.mark.parametrize(
    ("language", "told", "theirs", "over"),
    [
        ("en", "Pip: the player has withdrawn", "Only its player", "no longer awaits"),
        ("ru", "Pip: лист отозван", "только его игрок", "не ждёт одобрения"),
    ],
)
async def test_a_player_withdraws_a_sheet_and_a_gm_undoes_that(waiting, told, theirs, over):
    gm, pip = waiting.gm, waiting.stranger
    button, admit = (control(sent(waiting), one)["custom_id"] for one in (WITHDRAW, Action.ADMIT))
    await waiting.simulator.restart()
    for other in (gm, waiting.anna):
        assert theirs in refused(await other.click(sent(waiting), WITHDRAW))
    assert await on_desk(gm)

    await pip.click(sent(waiting), WITHDRAW)

    assert told in everything(waiting.channel)
    assert not actions(sent(waiting))
    assert not await on_desk(gm)
    assert over in refused(await pip.press(sent(waiting), button))
    assert over in refused(await gm.press(sent(waiting), admit))
    assert sum(told in text(one) for one in waiting.channel.history()) == 1

    await gm.undo(waiting.sent + 1)
    assert await on_desk(gm)
    await gm.click(sent(waiting), Action.ADMIT)
    assert "herring" in text(await pip.slash("sheet"))
    assert over in refused(await pip.press(sent(waiting), button))


async def test_a_returned_sheet_is_withdrawn_from_the_gms_note(waiting):
    gm, pip, anna = waiting.gm, waiting.stranger, waiting.anna
    await anna.create(name="Owl", **waiting.boxes)
    for name in ("Owl", "Pip"):
        shown = await gm.slash("sheet", character=name)
        await gm.submit(await gm.click(shown, Action.DECLINE_FORM), text="Too sly.")
    assert not actions(sent(waiting))
    note = card_of(waiting, "Too sly.")
    assert "Only its player" in refused(await anna.click(note, WITHDRAW))

    await pip.click(note, WITHDRAW)

    assert "returned" not in text(await pip.slash("todo"))
    assert "returned" in text(await anna.slash("todo"))


async def test_an_old_button_spares_a_newer_sheet(waiting):
    pip = waiting.stranger
    old = await pip.slash("sheet")
    await pip.create(name="Pippa", **waiting.boxes)
    assert not actions(sent(waiting))
    assert "no longer awaits approval" in text(sent(waiting))
    assert "no longer awaits" in refused(await pip.click(old, WITHDRAW))
    assert await on_desk(waiting.gm)


async def test_a_waiting_sheet_is_suggested_to_its_player_and_the_gm_alone(waiting):
    for person in (waiting.gm, waiting.stranger):
        [found] = await person.suggest("sheet", "character", "pi")
        assert "herring" in refused(await person.slash("sheet", character=found["value"]))
    assert not await waiting.anna.suggest("sheet", "character", "pi")
    assert WITHDRAW in actions(await waiting.stranger.slash("character retire"))


async def test_a_second_character_is_withdrawn_from_a_private_scene(freeform):
    await freeform.gm.slash("campaign edit", approval=True)
    cellar = await freeform.open_scene("Cellar", private=True)
    gm, anna = freeform.gm.at(cellar), freeform.anna.at(cellar)
    await gm.choose(await gm.slash("scene cast"), Action.CAST, None, "2")

    await anna.click(await anna.create(name="Wolf"), WITHDRAW)

    assert "Wolf: the player has withdrawn" in text(freeform.channel.last_message)
    assert "Mira" in text(await anna.slash("sheet"))


async def test_a_withdrawal_and_a_waiting_sheet_go_with_an_export(waiting):
    await withdraw(waiting)
    await waiting.anna.create(name="Owl", **waiting.boxes)
    [file] = waiting.attachments(await waiting.gm.slash("campaign export"))
    there = waiting.guild.create_text_channel("there")
    gm, anna = waiting.gm.at(there), waiting.anna.at(there)
    await gm.slash("campaign import", file=file)

    assert "Pip: the player has withdrawn" in text(await gm.slash("log"))
    await anna.click(await anna.slash("sheet"), WITHDRAW)
    assert "to approve" not in text(await gm.slash("desk"))


async def test_no_undoing_brings_back_an_erased_players_sheet(waiting):
    withdrawal = await withdraw(waiting)
    await waiting.stranger.erase()
    stored = await waiting.stored()
    assert "herring" not in stored
    assert str(waiting.stranger.id) not in stored
    assert "erased" in refused(await waiting.gm.slash("gm undo", number=withdrawal))


@pytest.mark.parametrize(
    ("language", "title", "warned", "told"),
    [
        ("en", "Edit your sent sheet", "replaces", "replaces Pip"),
        ("ru", "Правка прежнего листа", "заменит", "заменил прежний: Pip"),
    ],
)
async def test_a_form_and_its_reply_say_which_sheet_is_replaced(waiting, title, warned, told):
    pip = waiting.stranger
    form = await pip.slash("character create")
    assert form.modal["title"] == title
    assert warned in form.modal["components"][0]["description"]
    await waiting.simulator.restart()

    reply = refused((await pip.submit(form, name="Dora", description="", **waiting.boxes)).response)

    assert told in reply
    assert f"#{waiting.sent}" in reply
    assert "herring" in text(await pip.slash("log", number=waiting.sent))


@pytest.mark.parametrize("approval", [True, False])
async def test_a_replacement_is_told_of_in_a_scene_and_with_approval_off(waiting, approval):
    pip = waiting.stranger.at(await waiting.open_scene("Quay"))
    if not approval:
        await waiting.gm.slash("campaign edit", approval=False)
    assert "replaces Pip" in text(await pip.create(name="Dora", **waiting.boxes))


async def test_a_form_replaces_no_sheet_but_the_one_that_it_showed(waiting):
    anna, pip = waiting.anna, waiting.stranger
    blank = await anna.slash("character create")
    await anna.create(name="Owl", **waiting.boxes)
    late = refused(await anna.submit(blank, name="Lark", description="Sings.", **waiting.boxes))
    assert "nothing was saved" in late
    assert "Sings." in late
    assert "Owl" in text(await anna.slash("sheet"))

    edit = await pip.slash("character edit")
    await waiting.gm.click(sent(waiting), Action.ADMIT)
    assert "nothing was saved" in refused(await pip.submit(edit, name="Pippa", **waiting.boxes))


async def send_back(table):
    """Returns the GM's note."""
    await table.gm.submit(await table.gm.click(sent(table), Action.DECLINE_FORM), text="Too sly.")
    return table.shown(table.sent + 1, table.channel)


@pytest.mark.parametrize(
    ("language", "waits", "returned"),
    [("en", "is with the GM", "has returned"), ("ru", "Лист у мастера", "Лист вернулся")],
)
async def test_help_knows_a_sheet_that_waits_and_one_that_is_returned(waiting, waits, returned):
    pip = waiting.stranger
    before = await pip.slash("help")
    await send_back(waiting)
    after = await pip.slash("help")
    assert waits in text(before)
    assert returned in text(after)
    for shown in (before, after):
        assert not re.search("a character|создай персонажа|создать персонажа", text(shown))
    assert "herring" in str((await pip.click(after, Action.SHEET_FORM)).modal)


@pytest.mark.parametrize("resent", [False, True])
async def test_a_gms_note_has_buttons_only_while_its_sheet_is_returned(waiting, resent):
    pip, note = waiting.stranger, await send_back(waiting)
    edit = control(note, Action.SHEET_FORM)["custom_id"]
    copies = [await pip.slash(one) for one in ("sheet", "todo", "help")]
    assert "another player" in refused(await waiting.anna.click(note, Action.SHEET_FORM))

    await (pip.create(name="Owl", **waiting.boxes) if resent else withdraw(waiting))

    assert not actions(waiting.shown(number(note), waiting.channel))
    assert not actions(await pip.slash("log", number=number(note)))
    assert "nothing to edit" in refused(await pip.press(note, edit))
    for copy in copies:
        assert "nothing to edit" in refused(await pip.click(copy, Action.SHEET_FORM))

    await waiting.gm.undo(number(note) + 1)
    form = await pip.click(waiting.shown(number(note), waiting.channel), Action.SHEET_FORM)
    assert "herring" in str(form.modal)


async def test_only_the_latest_of_two_notes_has_buttons(waiting):
    first = await send_back(waiting)
    await waiting.stranger.create(name="Pip", **waiting.boxes)
    waiting.sent += 2
    second = await send_back(waiting)
    assert not actions(await waiting.gm.slash("log", number=number(first)))
    assert actions(second) == [Action.SHEET_FORM, WITHDRAW]


async def awaited(gm):
    return re.findall(r"(\w+): a sheet to approve", text(await gm.slash("desk")))


@pytest.mark.parametrize("ending", ["withdrawn", "approved"])
async def test_a_sheet_that_waits_again_takes_back_the_one_sent_since(waiting, ending):
    gm, ended = waiting.gm, waiting.sent + 1
    await (withdraw(waiting) if ending == "withdrawn" else gm.click(sent(waiting), Action.ADMIT))
    await waiting.stranger.create(name="Owl", **waiting.boxes)
    await waiting.anna.create(name="Lark", **waiting.boxes)
    assert "Owl" in text(await gm.slash("gm undo", number=ended))

    await gm.undo(ended)
    assert await awaited(gm) == ["Pip", "Lark"]

    await gm.undo(ended + 3)
    assert await awaited(gm) == ["Owl", "Lark"]


async def test_undoing_the_sending_of_a_withdrawn_sheet_spares_the_next(waiting):
    await withdraw(waiting)
    await waiting.stranger.create(name="Owl", **waiting.boxes)
    await waiting.gm.undo(waiting.sent)
    assert await awaited(waiting.gm) == ["Owl"]


async def test_no_redoing_leaves_a_player_with_two_waiting_sheets(waiting):
    gm, first = waiting.gm, waiting.sent
    await gm.undo(first)
    await waiting.stranger.create(name="Owl", **waiting.boxes)
    assert f"#{first + 2}" in refused(await gm.slash("gm undo", number=first + 1))

    await gm.undo(first + 2)
    await gm.undo(first + 1)
    assert f"#{first}" in refused(await gm.slash("gm undo", number=first + 3))
    assert await awaited(gm) == ["Pip"]


async def test_a_note_keeps_its_buttons_through_an_import_and_loses_them_to_an_erasure(waiting):
    note = number(await send_back(waiting))
    [file] = waiting.attachments(await waiting.gm.slash("campaign export"))
    there = waiting.guild.create_text_channel("there")
    gm, pip = waiting.gm.at(there), waiting.stranger.at(there)
    await gm.slash("campaign import", file=file)
    form = await pip.click(await pip.slash("log", number=note), Action.SHEET_FORM)
    assert "replaces Pip" in text(await pip.submit(form, name="Owl", **waiting.boxes))
    assert not actions(await gm.slash("log", number=note))

    await pip.erase()
    assert not actions(await waiting.gm.slash("log", number=note))
    assert "herring" not in await waiting.stored()


async def test_undoing_a_note_undoes_the_withdrawal_that_answered_it(waiting):
    note = await send_back(waiting)
    await waiting.stranger.click(note, WITHDRAW)
    await waiting.gm.undo(number(note))
    assert await awaited(waiting.gm) == ["Pip"]
