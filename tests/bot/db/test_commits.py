"""Writers that share a commit stay independent, and none hears of success too early."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import select, text

from bot.core.tables import FactRow
from bot.db.address import UnusableDatabase, file_of
from bot.db.database import Database


@pytest.fixture
async def database(sqlite_url):
    opened = Database(sqlite_url)
    yield opened
    await opened.close()


@pytest.fixture
def on_disk(sqlite_url):
    def read():
        with closing(sqlite3.connect(file_of(sqlite_url))) as other:
            return {key for (key,) in other.execute("SELECT key FROM facts")}

    return read


async def write(database, key, then=None, *, lengthy=False):
    def job(session):
        session.add(FactRow(key=key, value=""))
        session.flush()
        if then:
            then(session)
        return key

    return await database.write(job, lengthy=lengthy)


async def test_a_writer_returns_only_once_others_can_read_its_work(database, on_disk):
    async def checked(key):
        return await write(database, key) in on_disk()

    assert all(await asyncio.gather(*(checked(str(key)) for key in range(100))))


async def test_a_failed_or_cancelled_writer_takes_nobody_with_it(database, on_disk):
    def fail(_):
        next(iter(()))  # The one error that a future cannot carry.

    async def cancel():
        tasks[4].cancel()

    def cancel_next(_):
        asyncio.run_coroutine_threadsafe(cancel(), loop).result(30)

    loop = asyncio.get_running_loop()
    writers = [("a",), ("a",), ("b", fail), ("c", cancel_next), ("d",), ("e",)]
    tasks = [asyncio.create_task(write(database, *one)) for one in writers]
    done = await asyncio.gather(*tasks, return_exceptions=True)
    assert {one for one in done if isinstance(one, str)} == on_disk() == {"a", "c", "e"}


async def test_a_reader_sees_nothing_uncommitted_and_keeps_nothing(database, on_disk):
    def scribble(session):
        session.add(FactRow(key="scribble", value=""))
        return set(session.scalars(select(FactRow.key)))

    loop, seen = asyncio.get_running_loop(), []

    def look_meanwhile(_):
        seen.append(asyncio.run_coroutine_threadsafe(database.read(scribble), loop).result(30))

    await write(database, "a", look_meanwhile)
    assert seen == [set()]
    assert await database.read(scribble) == on_disk() == {"a"}


async def test_if_sqlite_drops_the_transaction_nobody_in_it_succeeds(database, on_disk):
    def drop(session):
        session.execute(text("INSERT OR ROLLBACK INTO facts VALUES ('lost', '')"))

    writers = [write(database, key, drop if key == "lost" else None) for key in ("a", "lost", "b")]
    done = await asyncio.gather(*writers, return_exceptions=True)
    assert any(isinstance(one, UnusableDatabase) for one in done)
    assert {one for one in done if isinstance(one, str)} == on_disk()
    assert await write(database, "later") in on_disk()


async def test_the_bot_goes_on_reading_during_a_lengthy_job(database, on_disk):
    begun, finish = threading.Event(), threading.Event()

    def linger(_):
        begun.set()
        assert finish.wait(30)

    writing = asyncio.create_task(write(database, "slow", linger, lengthy=True))
    await asyncio.to_thread(begun.wait)
    assert await database.read(lambda session: session.scalar(select(FactRow.key))) is None
    finish.set()
    assert {await writing} == on_disk()


async def test_and_goes_on_writing_during_a_lengthy_read(database, on_disk):
    begun, finish = threading.Event(), threading.Event()

    def linger(session):
        before = session.scalars(select(FactRow.key)).all()
        begun.set()
        assert finish.wait(30)
        return before, session.scalars(select(FactRow.key)).all()

    reading = asyncio.create_task(database.read(linger, lengthy=True))
    await asyncio.to_thread(begun.wait)
    assert {await write(database, "meanwhile")} == on_disk()
    finish.set()
    assert await reading == ([], [])


async def test_closing_waits_for_a_writer_that_writes_again(database, on_disk):
    async def twice():
        return [await write(database, key) for key in "ab"]

    writing = asyncio.create_task(twice())
    await asyncio.sleep(0)
    await database.close()
    assert on_disk() == {"a", "b"}
    await writing
