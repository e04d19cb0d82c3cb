"""Applied exactly once, announced at least once, never rolled again."""

import asyncio

from bot.core.cards.routes import Action
from bot.core.commands import dispatch
from bot.delivery.pictures import painted
from bot.kolmogorov.dice import services as dice
from tests.support.reading import control, messages, number, refused, text

CALLBACK = ("POST", "/interactions/*/callback")
POSTS = ("POST", "/channels/*/messages")


def public(channel):
    return [text(message) for message in channel.history()]


async def test_an_interaction_delivered_again_is_applied_once(server):
    await server.pyotr.slash("roll", dice="d6")
    payload = server.last_interaction()
    server.env.backend.emit("INTERACTION_CREATE", payload)
    await server.simulator.restart()
    server.env.backend.emit("INTERACTION_CREATE", payload)
    await server.env.settle()
    assert number(await server.pyotr.slash("roll", dice="d6")) == 2


async def test_two_deliveries_at_once_open_one_thread(table, monkeypatch):
    emit = table.env.backend.emit

    def twice(event, payload):
        for _ in range(2 if event == "INTERACTION_CREATE" else 1):
            emit(event, payload)

    monkeypatch.setattr(table.env.backend, "emit", twice)
    await table.open_scene("Echo")
    assert [thread.name for thread in table.channel.threads] == ["Relay 14", "Echo"]


async def test_simultaneous_interactions_lose_nothing(table):
    await table.gm.slash("gm adjust", target="Anna", value="armour", amount="+1", reason="Drill")
    payload = table.last_interaction()
    for _ in range(15):
        record = table.env.backend.new_interaction(2, table.scene.id, table.gm.id, table.guild.id)
        again = {**payload, "id": str(record.id), "token": record.token}
        table.env.backend.emit("INTERACTION_CREATE", again)
    await table.env.settle()
    assert "Armour 16" in text(await table.anna.slash("sheet"))


async def test_a_result_whose_reply_fails_reaches_the_channel(server):
    server.env.inject_error(*CALLBACK, status=404, code=10062)
    server.dice.load(4, 2)
    await server.pyotr.slash("roll", dice="2d6")
    await server.env.advance_time(600)
    assert public(server.channel) == ["pyotr\n🎲 2d6 = 6\n4 2\n#1"]


async def test_it_gets_there_after_an_outage_and_a_restart_in_order(server):
    server.env.inject_error(*CALLBACK, times=None)
    server.env.inject_error(*POSTS, status=503, times=None)
    for comment in ("first", "second"):
        await server.pyotr.slash("roll", dice=f"d6 {comment}")
    await server.env.advance_time(120)
    await server.simulator.restart()
    server.env.backend.faults.clear()
    await server.env.advance_time(900)
    assert [card.splitlines()[-2] for card in public(server.channel)] == ["first", "second"]


async def test_a_failed_redraw_is_posted_anew(table):
    table.dice.load(2, 2)
    card = await table.pyotr.slash("move", move="avoid_danger")
    table.env.inject_error(*CALLBACK)
    await table.pyotr.click(card, Action.PICK, "grazed")
    assert "Breath 2 → 1/2" in text(table.scene.last_message)


async def test_a_failed_secret_is_not_posted(table):
    table.env.inject_error(*CALLBACK, times=None)
    await table.pyotr.slash("roll", dice="d6 poison", secret=True)
    assert "Rolled in secret" in public(table.scene)[-1]
    assert "poison" not in "".join(public(table.scene))


async def test_a_missing_permission_is_named_and_the_card_waits_for_it(table):
    table.deny_bot(send_messages_in_threads=True)
    reply = await table.gm.at(table.channel).slash("scene open", title="Next")
    assert "Send Messages in Threads" in refused(reply)
    await table.env.advance_time(3600)
    tries = [one for one in table.env.http_requests if one.path.endswith("/messages")]
    assert len([one for one in tries if str(table.channel.threads[-1].id) in one.path]) < 12
    table.deny_bot()
    await table.env.advance_time(1000)
    assert "Next" in public(table.channel.threads[-1])[0]


async def test_a_picture_that_must_wait_its_turn_is_deferred_and_keeps_its_privacy(
    table, monkeypatch
):
    async def slowly(card):
        await asyncio.sleep(0.02)
        return await painted(card)

    monkeypatch.setattr("bot.delivery.responder._PAINTING_PATIENCE", 0.01)
    monkeypatch.setattr("bot.delivery.responder.painted", slowly)
    for share in (False, True):
        sheet = await table.anna.slash("sheet", share=share)
        answers = [one.json for one in table.env.http_requests if "callback" in one.path]
        assert answers[-1]["type"] == 5
        [shown] = messages(sheet)
        assert shown.ephemeral != share
        assert table.download(sheet, ".png").startswith(b"\x89PNG")


async def test_a_slow_answer_is_deferred_and_keeps_its_privacy(table, monkeypatch):
    run = dispatch._or_refusal

    async def slowly(*args):
        await asyncio.sleep(2 * dispatch.PATIENCE)
        return await run(*args)

    monkeypatch.setattr(dispatch, "PATIENCE", 0.01)
    monkeypatch.setattr(dispatch, "_or_refusal", slowly)
    roll = await table.pyotr.slash("roll", dice="2d6")
    assert [one.json["type"] for one in table.env.http_requests if "callback" in one.path][-1] == 5
    assert [message.ephemeral for message in messages(roll)] == [False]
    assert "no dice" in refused(await table.pyotr.slash("roll", dice="banana"))
    assert "too slow" in refused(await table.gm.slash("gm masterpost"))
    table.dice.load(2, 2)
    card = await table.pyotr.slash("move", move="avoid_danger")
    grazed = control(card, Action.PICK, "grazed")["custom_id"]
    await table.pyotr.press(card, grazed)
    assert "☑️" in text(card)
    assert messages(await table.anna.press(card, grazed))[-1].ephemeral


async def test_a_bug_rolls_back_and_shows_an_id_that_is_in_the_log(server, monkeypatch, caplog):
    roll = dice.roll

    def broken(work, *args, **kwargs):
        roll(work, *args, **kwargs)
        raise RuntimeError("a bug")

    with monkeypatch.context() as patch:
        patch.setattr(dice, "roll", broken)
        reply = refused(await server.pyotr.slash("roll", dice="d6"))
    interaction = server.last_interaction()["id"]
    assert interaction in reply
    assert interaction in caplog.text
    caplog.clear()
    assert number(await server.pyotr.slash("roll", dice="d6")) == 1


async def test_no_view_or_form_is_kept_in_memory(table):
    await table.gm.click(await table.pyotr.slash("move", move="rest"), Action.ANSWER_FORM)
    kept = table.simulator.bot._connection._view_store
    assert not kept._views
    assert not kept._modals
