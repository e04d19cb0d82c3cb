"""The database in play. A transaction is a plain function of a session, called a job.

A job cannot await, so nothing can call Discord while it holds a lock. It is also several times
quicker than SQLAlchemy's asynchronous session, which starts a greenlet for each statement.
"""

import asyncio
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.orm import Session

from bot.db.address import UnusableDatabase, explained, file_of
from bot.db.commits import SharedCommits
from bot.db.engine import file_engine, lock, server_engine, snapshots_of, transaction
from bot.db.file_connection import FileConnection
from bot.db.patches import PatchingSession
from bot.db.side_loop import SideLoop

T = TypeVar("T")


class Database:
    def __init__(self, url: str) -> None:
        self.accepts_writes = True
        """False from a write that the disk or the server refused until one that succeeds."""
        self._url = url
        file = file_of(url)
        self._backend = _File(file.absolute()) if file else _Server(url)

    async def write(self, job: Callable[[Session], T], *keys: int, lengthy: bool = False) -> T:
        """Returns once the job is committed; if it raises, nothing is. `keys` are for `lock`.

        No job runs on the caller's thread, so a `lengthy` one needs nothing more.
        """

        def in_session(connection: Connection) -> T:
            with PatchingSession(connection) as session:
                lock(session, *keys)
                result = _run(job, session)
                session.flush()
                return result

        try:
            with explained(self._url):
                result = await self._backend.write(in_session, keys[-1] if keys else 0)
        except UnusableDatabase:
            self.accepts_writes = False
            raise
        self.accepts_writes = True
        return result

    async def read(self, job: Callable[[Session], T], *, lengthy: bool = False) -> T:
        """On a snapshot that waits for no writer and commits nothing.

        A `lengthy` job has the database sift a whole campaign.
        """
        with explained(self._url):
            return await self._backend.read(partial(_read, job), lengthy)

    async def scan(self, job: Callable[[Session], T]) -> T:
        """A read that may take minutes, and so has a thread and a connection to itself."""
        with explained(self._url):
            return await asyncio.to_thread(self._backend.scan, partial(_read, job))

    async def close(self) -> None:
        await self._backend.close()


def _read(job: Callable[[Session], T], connection: Connection) -> T:
    with Session(connection, autoflush=False) as session:
        return _run(job, session)


def _run(job: Callable[[Session], T], session: Session) -> T:
    try:
        return job(session)
    except StopIteration as error:  # Any `next` may raise it, and a future cannot carry it.
        raise RuntimeError("a job raised StopIteration") from error


class _File:
    """SQLite. Writers have a thread of their own, and readers a pool of aiosqlite's."""

    def __init__(self, file: Path) -> None:
        self._file, self._readers = file, file_engine(file, reading=True)
        self._commits = SharedCommits(FileConnection(file))

    async def write(self, job: Callable[[Connection], T], _server: int) -> T:
        return await self._commits.join(job)

    async def read(self, job: Callable[[Connection], T], lengthy: bool) -> T:
        if lengthy:  # `run_sync` does a job's own work on the loop, so this one leaves it.
            return await asyncio.to_thread(self.scan, job)
        async with self._readers.connect() as connection:
            return await connection.run_sync(job)

    async def close(self) -> None:
        await self._commits.close()
        await self._readers.dispose()

    def scan(self, job: Callable[[Connection], T]) -> T:
        with closing(FileConnection(self._file)) as line:
            line.driver.execute("BEGIN")
            return job(line.connection)


class _Server:
    """PostgreSQL, on an event loop of its own, so that no job's work holds up Discord's."""

    def __init__(self, url: str) -> None:
        self._url, self._engine = url, server_engine(url)
        self._snapshots = snapshots_of(self._engine)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._loop = SideLoop("postgresql")

    async def write(self, job: Callable[[Connection], T], server: int) -> T:
        # One server's callers wait here, instead of filling the pool.
        async with self._queues.setdefault(server, asyncio.Lock()):
            return await self._loop.run(_transact(self._engine, job))

    async def read(self, job: Callable[[Connection], T], _lengthy: bool) -> T:
        return await self._loop.run(_transact(self._snapshots, job, commit=False))

    def scan(self, job: Callable[[Connection], T]) -> T:
        async def alone() -> T:
            async with transaction(self._url, reading=True) as connection:
                return await connection.run_sync(job)

        return asyncio.run(alone())

    async def close(self) -> None:
        await self._loop.run(self._engine.dispose())
        await self._loop.close()


async def _transact(engine: AsyncEngine, job: Callable[[Connection], T], commit: bool = True) -> T:
    async with engine.begin() if commit else engine.connect() as connection:
        return await connection.run_sync(job)
