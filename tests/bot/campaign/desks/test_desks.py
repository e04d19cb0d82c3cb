"""The desks, the recap, and the GM's secrets and helpers."""

import discord

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, everything, markdown, number, refused, text
from tests.support.sheets import PYOTR


async def test_the_desk_lists_what_awaits_the_gm_most_urgent_first(table):
    other = await table.open_scene("Elsewhere")
    table.dice.load(6, 6)
    await table.pyotr.slash("move", move="persuade")
    table.dice.load(1, 1)
    miss = await table.anna.at(other).slash("move", move="persuade")
    await table.stranger.click(
        await table.stranger.click(await table.stranger.slash("character create"), Action.RANDOM),
        Action.SUBMIT,
    )
    await table.wait(49)
    desk = await table.gm.at(table.channel).slash("desk")
    tasks = [line for line in refused(desk).splitlines() if line[0].isdigit()]
    wanted = ["a sheet", "Anna: Persuade", "Пётр: Persuade", "Anna is overdue", "Time is up"]
    assert all(words in task for words, task in zip(wanted, tasks, strict=False)), tasks
    assert f"/{other.id}/{miss.response.id})" in markdown(desk)

    form = await table.gm.at(table.channel).click(desk, Action.ANSWER_FORM, "desk2")
    desk = await table.gm.submit(form, text="They laugh.")
    assert "They laugh." in everything(other)
    assert "Anna: Persuade" not in refused(desk)


async def test_a_long_desk_has_pages(table):
    for _ in range(10):
        table.dice.load(1, 1)
        await table.pyotr.slash("move", move="recall_lore")
    desk = await table.gm.slash("desk")
    assert "9." not in text(desk)
    assert "10. Пётр" in text(await table.gm.press(desk, "k1:desk:1:0:"))


async def test_todo_covers_every_campaign_on_the_server_from_any_channel(table):
    second, chat = (table.guild.create_text_channel(name) for name in ("second", "chat"))
    await table.anna.at(second).slash("campaign start", name="Second")
    await table.enlist(table.pyotr.at(second), {**PYOTR, "name": "Double"}, gm=table.anna)
    await table.anna.at(second).slash("gm ask", character="Double", stat="deft")
    pyotr = table.pyotr.at(chat)
    todo = await pyotr.slash("todo")
    assert "Пётр: a post is awaited" in refused(todo)
    assert "Double must roll" in text(todo)

    await pyotr.submit(await pyotr.click(todo, Action.SAY_FORM), text="From afar.")
    assert "From afar." in everything(table.scene)
    call = await pyotr.click(await pyotr.slash("todo"), Action.ENTRY)
    button = control(call, Action.ANSWER_CALL)["custom_id"]
    stranger = table.stranger.at(chat)
    assert "no campaign" in refused(await stranger.press(await stranger.slash("todo"), button))
    table.dice.load(3, 3)
    await pyotr.press(call, button)
    assert "2d6 3 3" in everything(second)
    assert not chat.history(viewer=stranger.actor)[2:]
    assert "You owe nothing" in text(await pyotr.slash("todo"))


async def test_the_recap_starts_after_ones_last_post_and_holds_no_secret(table):
    await table.anna.slash("say", text="Before.")
    await table.pyotr.slash("say", text="Mine.")
    assert "Nothing has happened" in refused(await table.pyotr.slash("recap"))
    await table.anna.slash("say", text="After. ||The butler did it.||")
    await table.gm.slash("whisper", to="Anna", text="Psst.")
    await table.gm.slash("gm masterpost", text="Night falls.")
    recap = refused(await table.pyotr.click(table.board(), Action.RECAP))
    assert "Anna: After." in recap
    assert "gm: Night falls." in recap
    assert not any(words in recap for words in ("Before.", "Mine.", "butler", "Psst"))


async def test_a_whisper_is_read_by_its_two_ends_alone(table):
    await table.gm.slash("whisper", to="Пётр", text="Anna is a spy.")
    notice = table.scene.history(viewer=table.anna.actor)[-1]
    assert table.pinged(notice) == [table.pyotr.id]
    assert "spy" not in text(notice)
    assert "spy" not in refused(await table.anna.click(notice, Action.ENTRY))
    assert "spy" not in text(await table.anna.slash("log"))
    whisper = await table.pyotr.click(notice, Action.ENTRY)
    assert "Anna is a spy." in refused(whisper)
    await table.pyotr.submit(await table.pyotr.click(whisper, Action.WHISPER_FORM), text="I knew.")
    reply = table.scene.history(viewer=table.anna.actor)[-1]
    assert table.pinged(reply) == [table.gm.id]
    assert "I knew." in refused(await table.gm.click(reply, Action.ENTRY))
    assert "Only this" in refused(await table.anna.slash("whisper", to="Пётр", text="Hi."))


async def test_notes_and_secret_clocks_leave_no_trace_for_players(table):
    shown = len(table.scene.history(viewer=table.pyotr.actor))
    note = await table.gm.slash("gm note", text="The mast is hollow.")
    await table.gm.slash("clock new", name="Ambush", size=4, secret=True)
    assert len(table.scene.history(viewer=table.pyotr.actor)) == shown
    assert "hollow" in refused(await table.gm.slash("gm note"))
    assert "Ambush ▱▱▱▱ 0/4" in refused(await table.gm.slash("desk"))
    seen = [await table.pyotr.slash(one) for one in ("log", "recap", "scene board")]
    seen.append(await table.pyotr.slash("log", number=number(note)))
    assert not any(word in text(one) for one in seen for word in ("hollow", "Ambush"))
    assert await table.pyotr.suggest("clock tick", "name") == []
    await table.gm.slash("clock tick", name="ambush", ticks=2, reveal=True)
    assert "Ambush ▰▰▱▱ 2/4" in text(table.board())


async def test_the_enemy_moves_once_while_the_party_rests(table):
    await table.gm.slash("clock new", name="Siege", size=2, on_rest=True)
    for filled in ("▰▱ 1/2", "▰▰ 2/2"):
        await table.pyotr.slash("move", move="rest")
        await table.anna.slash("move", move="rest")
        assert f"Siege {filled}" in text(table.board())
        await table.gm.slash("gm masterpost", text="Morning.")
    desk = await table.gm.slash("desk")
    await table.gm.click(desk, Action.CLOCK_DONE)
    assert "Siege" not in text(desk) + text(table.board())


async def test_a_co_gm_rules_but_does_not_own(table):
    helper = table.stranger
    assert "Only gm" in refused(await helper.slash("campaign add-gm", member=helper))
    await table.gm.slash("campaign add-gm", member=helper)
    assert actions(await helper.slash("gm level"))
    for command in ("campaign handover", "campaign remove-gm"):
        assert "Only gm" in refused(await helper.slash(command, member=table.gm))
    await helper.slash("campaign remove-gm", member=helper)
    assert "Only this" in refused(await helper.slash("gm level"))


async def test_an_admin_hands_over_the_campaign_of_a_gm_who_has_gone(table):
    role = table.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    admin = table.join("admin", roles=[role])
    assert "Only this" in refused(await admin.slash("desk"))
    await admin.slash("campaign handover", member=table.anna)
    assert "The GM's desk" in text(await table.anna.slash("desk"))
    assert "Only this" in refused(await table.gm.slash("desk"))
