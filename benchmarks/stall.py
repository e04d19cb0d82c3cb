"""The event loop's longest stall while the database is held: `python -m benchmarks.stall`."""

import argparse
import asyncio
import contextlib
import sqlite3
import time
from datetime import UTC, datetime
from itertools import count

import asyncpg

from benchmarks.load import CALLERS, scratch
from bot.campaign.records.services import log
from bot.core.exchange import Caller
from bot.core.services.store import Store
from bot.core.users import User
from bot.db.address import file_of
from bot.db.database import Database
from bot.kolmogorov.dice import services as dice
from bot.operations.storage import migrate
from tests.support.postgres import Postgres

HELD, TICK = 2, 0.001


@contextlib.asynccontextmanager
async def holding(url):
    """Another connection has the write lock; on PostgreSQL, it keeps readers out too."""
    if file := file_of(url):
        with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield
    else:
        other = await asyncpg.connect(url.replace("+asyncpg", ""))
        await other.execute("BEGIN; LOCK TABLE receipts, journal")
        yield
        await other.close()


async def longest_stall(until):
    longest = 0
    while not until.done():
        began = time.perf_counter()
        await asyncio.sleep(TICK)
        longest = max(longest, time.perf_counter() - began - TICK)
    return longest


async def main(url, rounds):
    await migrate.upgrade(url)
    store, ids = Store(Database(url)), count(1)

    async def play(seat):
        def caller():
            user, now = User(id=seat, name="Player"), datetime.now(UTC)
            return Caller(next(ids), user, seat, seat, None, False, "en", now)

        await store.write(caller(), lambda work: dice.roll(work, "2d6", "", secret=False))
        await store.read(caller(), log.page)

    await play(1)  # The first call loads the rules and compiles the statements.
    stalls = []
    for _ in range(rounds):
        async with holding(url):
            began = time.perf_counter()
            playing = asyncio.gather(*map(play, range(1, CALLERS + 1)))
            watching = asyncio.create_task(longest_stall(playing))
            await asyncio.sleep(HELD)
        stalls.append(await watching)
        await playing
        assert time.perf_counter() - began > HELD, "nobody had to wait"
    await store.database.close()
    print("Longest stall of each round:", *(f"{one * 1000:.0f} ms" for one in sorted(stalls)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    with Postgres(durable=True) if given.postgres else scratch() as place:
        address = place.create() if given.postgres else f"sqlite:///{place / 'bot.db'}"
        asyncio.run(main(address, given.rounds))
