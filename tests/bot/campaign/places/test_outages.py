"""The bot is up and its database is not. That time is made up for like any other absence."""

import asyncio
import logging
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.core.tables import DepartureRow, LongJobRow
from bot.games.common.tables import MatchRow
from tests.support import mishaps
from tests.support.matches import lobby, start
from tests.support.reading import everything, refused, text


@pytest.fixture(autouse=True)
def _hourly(_quick_reads, monkeypatch):
    monkeypatch.setattr("bot.delivery.alarm.LONGEST_SLEEP", 3600)


@pytest.mark.parametrize("message_content", [True])
@pytest.mark.parametrize("readable", [False, True])
async def test_what_was_written_meanwhile_is_read_afterwards(table, readable):
    reworded = await table.gm.say("The wind drops.")
    withdrawn = await table.gm.say("A crow lands.")
    await table.wait(30)
    before = len(table.pings(table.scene))
    async with mishaps.database_down(table, readable=readable):
        await table.anna.say("I hold the gate.")
        await table.gm.actor.edit(reworded, "The wind rises.")
        table.env.backend.delete_message(table.scene.id, withdrawn.id)
        await table.wait(0.5)
    assert "Anna · posted" in text(table.board())
    story = await table.chronicle()
    assert (story.count("I hold the gate."), "rises" in story, "crow" in story) == (1, True, False)
    await table.wait(17)
    assert table.pings(table.scene)[before:] == [table.pyotr.id]


@pytest.mark.parametrize("message_content", [True])
async def test_a_stop_before_the_next_try_forgets_nothing(table):
    await table.wait(0.5)
    async with mishaps.database_down(table, waited_for=False):
        await table.anna.say("I hold the gate.")
        await table.wait(0.25)
    await table.simulator.restart()
    await table.env.settle()
    assert "Anna · posted" in text(table.board())


async def test_a_player_who_was_turned_away_loses_no_time(server, caplog):
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server)
    [(due,)] = await server.rows(select(MatchRow.deadline))
    async with mishaps.database_down(server):
        assert "cannot reach its records" in refused(await server.anna.slash("games mine"))
        await server.wait(0.5)
    [(later,)] = await server.rows(select(MatchRow.deadline))
    assert timedelta(minutes=30) <= later - due <= timedelta(minutes=31)
    assert [one.levelno for one in caplog.records].count(logging.ERROR) == 1
    caplog.clear()


async def test_a_removal_and_an_invitation_are_noted_afterwards(table):
    async with mishaps.database_down(table):
        invite = mishaps.kick(table)
    assert await table.rows(select(DepartureRow.guild_id)) == [(table.guild.id,)]
    async with mishaps.database_down(table):
        invite()
    assert await table.rows(select(DepartureRow.guild_id)) == []


async def test_a_channel_with_no_open_scene_is_missed_afterwards(server):
    await server.gm.slash("campaign start", name="Short")
    gm = server.gm.at(server.guild.create_text_channel("there"))
    async with mishaps.database_down(server):
        mishaps.delete(server, server.channel)
    assert "Short" in text(await gm.slash("campaign delete"))


async def test_a_job_that_a_restart_cut_is_owned_up_to_afterwards(table, monkeypatch):
    def cut(*_):
        raise asyncio.CancelledError

    with monkeypatch.context() as patches:
        patches.setattr("bot.core.services.long_jobs.LongJob.report", cut)
        await table.anna.slash("chronicle")
    await table.wait(1)
    async with mishaps.database_down(table, readable=True):
        await table.simulator.restart(cleanly=False)
    assert "Run /chronicle again" in everything(table.anna.actor.user.dm_channel)
    assert await table.rows(select(LongJobRow.id)) == []
