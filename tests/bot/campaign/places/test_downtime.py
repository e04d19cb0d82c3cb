"""Nobody is blamed for the time in which the bot was down."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.core.cards.routes import Action
from bot.games.common.tables import MatchRow
from tests.support import mishaps
from tests.support.matches import lobby, start
from tests.support.reading import everything, refused, text


@pytest.fixture(autouse=True)
def _hourly(_quick_reads, monkeypatch):
    monkeypatch.setattr("bot.delivery.alarm.LONGEST_SLEEP", 3600)


def deadline(table, hours):
    return f"<t:{int(table.env.now().timestamp()) + hours * 3600}:f>"


@pytest.mark.parametrize("message_content", [False, True])
async def test_what_was_posted_meanwhile_counts_and_the_round_keeps_its_time(
    table, message_content
):
    reworded = await table.gm.say("The wind drops.")
    await table.wait(30)
    before = len(table.pings(table.scene))
    async with mishaps.down(table):
        await table.anna.say("I hold the gate.")
        await table.stranger.say("Nice game.")
        await table.gm.actor.edit(reworded, "The wind rises.")
        await table.wait(60)
    assert table.pings(table.scene)[before:] == [], everything(table.scene)[-600:]
    assert "Anna · posted" in text(table.board())
    assert deadline(table, 18) in text(table.board())
    assert "overdue" not in refused(await table.gm.slash("desk"))
    story = await table.chronicle()
    assert (story.count("I hold the gate."), "rises" in story) == (message_content, message_content)
    assert "Nice game." not in story
    await table.wait(17)
    assert table.pings(table.scene)[before:] == [table.pyotr.id]
    await table.wait(2)
    assert "Пётр is overdue" in refused(await table.gm.slash("desk"))


@pytest.mark.parametrize("message_content", [True])
async def test_more_than_a_page_is_read_in_order_and_once(table):
    await table.anna.say("Before.")
    await table.wait(1)
    async with mishaps.down(table):
        for place in range(130):
            table.env.backend.create_message(table.scene.id, table.anna.id, f"Step {place}.")
        await table.wait(1)
    await table.simulator.restart()
    await table.env.settle()
    story = await table.chronicle()
    places = [story.index(f"Step {place}.") for place in range(130)]
    assert places == sorted(places)
    assert (story.count("Step "), story.count("Before.")) == (130, 1)


async def test_nobody_is_nudged_until_discord_has_let_the_thread_be_read(table):
    await table.wait(35)
    before = len(table.pings(table.scene))
    async with mishaps.down(table):
        await table.anna.say("I hold the gate.")
        table.env.inject_error("GET", "/channels/*/messages", status=503, times=None)
    await table.wait(3)
    assert len(table.pings(table.scene)) == before
    table.env.backend.faults.clear()
    await table.wait(3)
    assert table.pings(table.scene)[before:] == [table.pyotr.id]


@pytest.mark.parametrize(
    ("language", "right"), [("en", "Read Message History"), ("ru", "Читать историю")]
)
async def test_without_history_it_says_so_and_blames_nobody(table, right):
    table.deny_bot(read_message_history=True)
    await table.wait(1)
    await table.simulator.restart()
    await table.env.settle()
    assert right not in text(table.board())
    before = len(table.pings(table.scene))
    async with mishaps.down(table):
        await table.wait(1)
        await table.anna.say("I hold the gate.")
    await table.wait(60)
    assert right in text(table.board())
    assert len(table.pings(table.scene)) == before
    desk = await table.gm.slash("desk")
    assert right in text(desk)
    assert "⌛" not in text(desk)
    assert right in text(await table.gm.slash("permissions"))
    table.deny_bot()
    await table.gm.click(desk, Action.LOOK_AGAIN)
    assert "✅ Anna" in text(table.board())
    assert deadline(table, 47) in text(table.board())


async def test_a_restart_moves_no_deadline_and_a_crash_errs_for_the_players(table):
    await table.wait(10)
    await table.simulator.restart()
    await table.env.settle()
    assert deadline(table, 38) in text(table.board())
    await table.wait(0.5)
    await table.simulator.restart(cleanly=False)
    await table.env.settle()
    assert deadline(table, 38) in text(table.board())


async def test_a_lost_connection_is_downtime_too(table):
    bot, backend = table.simulator.bot, table.env.backend
    before, feed = len(table.pings(table.scene)), table.env._gateway_feed
    await table.wait(30)
    await bot.on_shard_disconnect(0)
    backend.subscribers.remove(feed)
    await table.anna.say("I hold the gate.")
    await table.wait(30)
    backend.subscribers.append(feed)
    bot.chores.attendance.connected(0, replayed=False)
    await table.gm.slash("clock new", name="Dawn")
    assert len(table.pings(table.scene)) == before
    assert "Anna · posted" in text(table.board())
    assert deadline(table, 18) in text(table.board())


async def test_a_turn_in_a_minigame_keeps_its_time(server):
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server)
    [(due,)] = await server.rows(select(MatchRow.deadline))
    async with mishaps.down(server):
        await server.wait(200)
    assert await server.rows(select(MatchRow.deadline)) == [(due + timedelta(hours=200),)]
    assert "late" not in everything(server.channel)


async def test_a_quiet_week_is_no_downtime(server):
    await server.wait(7 * 24)
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server)
    [(due,)] = await server.rows(select(MatchRow.deadline))
    assert due - server.env.now() <= timedelta(hours=48)


@pytest.mark.parametrize(("messages", "moves"), [(3, False), (9, True)])
async def test_a_board_that_was_buried_meanwhile_comes_down(table, messages, moves):
    await table.gm.slash("gm masterpost", text="Night falls.")
    before = table.board().id
    async with mishaps.down(table):
        for _ in range(messages):
            await table.anna.say("(( anybody here? ))")
    await table.wait(0.1)
    assert (table.board().id != before) is moves
