"""Long work takes turns, shows its progress, and is resumed or owned up to after a restart."""

import asyncio

from sqlalchemy import select

from bot.campaign.records.services import erasure
from bot.campaign.setup.tables import CampaignRow
from bot.core.cards.routes import Action
from bot.core.services.long_jobs import LongJob
from bot.core.tables import LongJobRow
from bot.delivery import responder
from tests.support.reading import everything, last, number, refused, text


def cut_at(monkeypatch, step, done):
    """The job's task is cancelled there, as it is when the bot stops."""
    report = LongJob.report

    def reporting(job, *progress):
        if progress[0] == step and progress[1] >= done:
            monkeypatch.setattr(LongJob, "report", report)
            raise asyncio.CancelledError
        report(job, *progress)

    monkeypatch.setattr(LongJob, "report", reporting)


async def restart(table):
    await table.simulator.restart()
    await table.env.settle()
    assert await table.rows(select(LongJobRow.id)) == []


async def test_an_erasure_goes_on_after_a_restart_and_takes_what_was_played_meanwhile(
    table, monkeypatch
):
    monkeypatch.setattr(erasure, "AT_ONCE", 3)
    helper = table.pyotr
    await table.gm.slash("campaign add-gm", member=helper)
    await helper.slash("clock new", name="Helper's doom")
    roll = number(await table.anna.slash("roll", dice="d6"))
    table.dice.load(2, 2)
    card = await helper.slash("move", move="avoid_danger", text="I duck.")
    for _ in range(3):
        await table.gm.slash("clock tick", name="Helper's doom")
    await helper.slash("say", text="Hello, mast.")
    cut_at(monkeypatch, "erasing", 5)
    cut = await helper.erase()
    half = await table.stored()
    assert "doom" in half
    assert "#8" in half or "#9" in half

    await helper.click(card, Action.PICK, "grazed")
    await helper.undo(roll, "Rolled too soon")
    await table.gm.slash("clock tick", name="Helper's doom")
    await restart(table)
    stored = await table.stored()
    gone = ("doom", "I duck", "Hello, mast", "too soon", "Спокоен", "pyotr", str(helper.id))
    assert [one for one in gone if one in stored] == []
    assert "Your data is erased" in text(last(cut))
    assert "has left the party" in everything(table.channel)


async def test_an_import_that_a_restart_cut_leaves_nothing_and_says_so(table, monkeypatch):
    [file] = table.attachments(await table.gm.slash("campaign export"))
    gm = table.gm.at(table.guild.create_text_channel("free"))
    cut_at(monkeypatch, "storing", 6)
    cut = await gm.slash("campaign import", file=file)
    assert len(await table.rows(select(CampaignRow.id))) == 2
    assert "no campaign" in refused(await gm.slash("campaign info"))
    await restart(table)
    assert len(await table.rows(select(CampaignRow.id))) == 1
    assert "Nothing was imported" in refused(cut)


async def test_a_deletion_is_finished_after_a_restart(table, monkeypatch):
    monkeypatch.setattr("bot.core.services.thinning._AT_ONCE", 2)
    cut_at(monkeypatch, "erasing", 2)
    cut = await table.gm.click(await table.gm.slash("campaign delete"), Action.DELETE_CAMPAIGN)
    assert "no campaign" in refused(await table.gm.slash("campaign info"))
    await restart(table)
    assert "Пётр" not in await table.stored()
    assert "has been deleted" in text(last(cut))


async def test_an_answer_that_discord_no_longer_takes_goes_by_direct_message(table, monkeypatch):
    cut_at(monkeypatch, "binding", 1)
    await table.anna.slash("chronicle")
    await table.wait(1)
    await restart(table)
    assert "Run /chronicle again" in everything(table.anna.actor.user.dm_channel)

    monkeypatch.setattr(responder, "_ANSWERABLE", -1)
    await table.anna.slash("chronicle", format="epub")
    [file] = table.anna.actor.user.dm_channel.last_message.attachments
    assert file.filename.endswith(".epub")


async def test_a_file_that_discord_does_not_take_is_named(table):
    table.env.inject_error("POST", "/webhooks/*", status=413, code=40005)
    assert "The-Wild-Field.zip" in refused(await table.gm.slash("campaign export"))
