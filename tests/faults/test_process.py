"""The machine fails under the bot: it is killed, its disk fills, its database restarts."""

import asyncio
from random import Random

import aiohttp
import pytest

from tests.support.wire.audit import Crowd
from tests.support.wire.process import PYOTR_ID, free_port, open_campaign
from tests.support.wire.server import answer, is_private, until, words


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        return response.status, (await response.json())["database"]


async def test_kill_9_at_random_moments_under_load(wire, bot, database_url):
    home, chance = wire.channel(), Random(8)
    crowd = Crowd(wire, [wire.channel(guild << 22) for guild in range(1, 5)])
    await bot.start()
    crowd.channels.append(await open_campaign(wire, home))
    async with crowd.rolling():
        for _ in range(4):
            await crowd.sees(15)
            await asyncio.sleep(chance.uniform(0, 0.3))
            await bot.kill()
            await bot.start()
        await crowd.sees(15)
    await crowd.audit(database_url, bot)
    assert "ERROR" not in bot.log


async def test_a_roll_killed_between_commit_and_reply_is_posted_not_rolled_again(
    wire, bot, database_url
):
    crowd, killed = Crowd(wire, [wire.channel()]), asyncio.Event()

    async def kill(request, _):
        if "mark0" in await request.text():
            wire.faults.clear()
            await bot.kill()
            killed.set()
            raise ConnectionResetError

    await bot.start()
    wire.faults.append(kill)
    roll = await crowd.roll(crowd.channels[0])
    await killed.wait()
    assert not crowd.cards()
    await bot.start()
    await wire.gateway.dispatch(roll.channel.guild_id, "INTERACTION_CREATE", roll.payload)
    await crowd.audit(database_url, bot)
    assert len(crowd.cards()["mark0"]) == 1


async def test_a_full_disk_refuses_play_and_loses_none(wire, spawn, sqlite_url):
    """The kernel refuses the process's writes past a size, as it does on a full disk."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit a running process")
    crowd, port, unlimited = Crowd(wire, [wire.channel()]), free_port(), resource.RLIM_INFINITY
    bot = await spawn(DATABASE_URL=sqlite_url, MONITOR_PORT=port).start()
    [channel] = crowd.channels
    async with crowd.rolling():
        await crowd.sees(10)
        resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (40_000, unlimited))
        await until(lambda: "not full" in bot.log)
    refusal = await answer(await crowd.roll(channel))
    assert is_private(refusal)
    assert "cannot reach its records" in words(refusal)
    assert "mark0" in words(await wire.slash(channel, 7, "log", number=1))
    assert await health(port) == (503, False)

    resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert (await health(port))[1]
    assert not is_private(await answer(await crowd.roll(channel)))
    await crowd.audit(sqlite_url, bot)
    assert "Traceback" not in bot.log


async def test_postgres_crashing_under_load(wire, spawn, postgres, postgres_url):
    home, port = wire.channel(), free_port()
    crowd = Crowd(wire, [wire.channel(guild << 22) for guild in range(1, 4)])
    bot = await spawn(DATABASE_URL=postgres_url, MONITOR_PORT=port).start()
    scene = await open_campaign(wire, home)
    async with crowd.rolling(pause=0.02):
        for _ in range(2):
            await crowd.sees(20)
            await asyncio.to_thread(postgres.crash)
            try:
                refusal = await wire.slash(scene, PYOTR_ID, "say", text="My long post")
                assert await health(port) == (503, False)
            finally:
                await asyncio.to_thread(postgres.start)
            assert "cannot reach its records" in words(refusal)
            assert "My long post" in words(refusal)
        await crowd.sees(20)
    await crowd.audit(postgres_url, bot)
    assert "Traceback" not in bot.log


async def test_postgres_crashing_before_the_bot_is_ready(wire, spawn, postgres, postgres_url):
    channel, bot = wire.channel(), spawn(DATABASE_URL=postgres_url)

    async def crash(request, _):
        if request.path.endswith("/emojis"):  # Its last request before the gateway.
            wire.faults.clear()
            await asyncio.to_thread(postgres.crash)

    wire.faults.append(crash)
    try:
        await bot.start()
        await until(lambda: bot.log.count("A timed job must wait") > 1)
    finally:
        await asyncio.to_thread(postgres.start)
    assert not is_private(await wire.slash(channel, 7, "roll", dice="d6"))
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log
