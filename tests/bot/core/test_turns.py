"""Long jobs take turns, and say how far they have come."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.core.commands import dispatch
from bot.core.services.long_jobs import LongJob
from bot.core.spool import Spool
from bot.delivery import long_work
from rules.core.refusal import Refusal


async def test_two_servers_work_at_once_and_one_cannot_take_both_turns():
    turns, working, done = long_work.LongWork(None, None, None, None), [], asyncio.Event()

    async def work(server):
        async with turns.turn(
            SimpleNamespace(caller=SimpleNamespace(guild_id=server), spool=Spool())
        ):
            working.append(server)
            await done.wait()

    jobs = asyncio.gather(*map(work, (1, 1, 1, 2, 3)))
    await asyncio.sleep(0)
    assert working == [1, 2]
    done.set()
    await jobs
    assert working == [1, 2, 3, 1, 1]


def test_a_person_has_one_job_and_the_queue_has_an_end():
    turns = long_work.LongWork(None, None, None, None)
    for person in range(long_work.MOST_WAITING):
        turns.admit(person)
    with pytest.raises(Refusal, match="long-job-running"):
        turns.admit(0)
    with pytest.raises(Refusal, match="overloaded"):
        turns.admit(-1)


async def test_progress_is_shown_and_then_gives_way_to_the_files(table, monkeypatch):
    run = LongJob.run

    def shown():
        return [str(one.json) for one in table.env.http_requests if one.method == "PATCH"]

    async def lingering(job, steps):
        job.report("binding", 2, 5)
        while not any("▰▰▰▰▱▱▱▱▱▱ 40%" in one for one in shown()):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return await run(job, steps)

    monkeypatch.setattr(LongJob, "run", lingering)
    for name in ("PATIENCE", "PROGRESS_SECONDS"):
        monkeypatch.setattr(dispatch, name, 0.001)
    sent = await table.anna.slash("chronicle")
    assert table.env.http_requests[-1].method == "DELETE"
    assert [(one.ephemeral, len(one.attachments)) for one in sent.followups] == [(True, 2)]
