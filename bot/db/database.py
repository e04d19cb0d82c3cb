"""The database in play. A transaction is a plain function of a session, called a job.

A job cannot await, so nothing can call Discord while it holds a lock. It is also several times
quicker than SQLAlchemy's asynchronous session, which starts a greenlet for each statement.
"""

import asyncio
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from bot.db.address import UnusableDatabase, explained, file_of
from bot.db.commits import SharedCommits
from bot.db.engine import lock, server_engine, snapshots_of
from bot.db.line import Line
from bot.db.patches import PatchingSession

T = TypeVar("T")


class Database:
    def __init__(self, url: str) -> None:
        self.accepts_writes = True
        """False from a write that the disk or the server refused until one that succeeds."""
        self._url = url
        file = file_of(url)
        self._host = _File(file.absolute()) if file else _Server(url)

    async def write(self, job: Callable[[Session], T], *keys: int, lengthy: bool = False) -> T:
        """Returns once the job is committed; if it raises, nothing is. `keys` are for `lock`.

        A `lengthy` job goes through a whole campaign. On SQLite it is run in a thread.
        """

        def in_session(connection: Connection) -> T:
            with PatchingSession(connection) as session:
                lock(session, *keys)
                result = _run(job, session)
                session.flush()
                return result

        try:
            with explained(self._url):
                result = await self._host.write(in_session, keys[-1] if keys else 0, lengthy)
        except UnusableDatabase:
            self.accepts_writes = False
            raise
        self.accepts_writes = True
        return result

    async def read(self, job: Callable[[Session], T], *, lengthy: bool = False) -> T:
        """On a snapshot that waits for no writer and commits nothing."""

        def in_session(connection: Connection) -> T:
            with Session(connection, autoflush=False) as session:
                return _run(job, session)

        with explained(self._url):
            return await self._host.read(in_session, lengthy)

    async def close(self) -> None:
        await self._host.close()


def _run(job: Callable[[Session], T], session: Session) -> T:
    try:
        return job(session)
    except StopIteration as error:  # Any `next` may raise it, and a future cannot carry it.
        raise RuntimeError("a job raised StopIteration") from error


class _File:
    """SQLite's indexed statements take less time than a trip to a thread, so they run in place."""

    def __init__(self, file: Path) -> None:
        self._file, self._reader, self._commits = file, Line(file), SharedCommits(Line(file))

    async def write(self, job: Callable[[Connection], T], _server: int, lengthy: bool) -> T:
        return await self._commits.join(job, lengthy=lengthy)

    async def read(self, job: Callable[[Connection], T], lengthy: bool) -> T:
        def on_its_own_line() -> T:
            with closing(Line(self._file)) as line:
                return line.read(job)

        return await asyncio.to_thread(on_its_own_line) if lengthy else self._reader.read(job)

    async def close(self) -> None:
        await self._commits.close()
        self._reader.close()


class _Server:
    """PostgreSQL. While a job waits for an answer, `run_sync` lets the event loop go on."""

    def __init__(self, url: str) -> None:
        self._engine = server_engine(url)
        self._snapshots = snapshots_of(self._engine)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def write(self, job: Callable[[Connection], T], server: int, _lengthy: bool) -> T:
        # One server's callers wait here, instead of filling the pool.
        async with (
            self._queues.setdefault(server, asyncio.Lock()),
            self._engine.begin() as connection,
        ):
            return await connection.run_sync(job)

    async def read(self, job: Callable[[Connection], T], _lengthy: bool) -> T:
        async with self._snapshots.connect() as connection:
            return await connection.run_sync(job)

    async def close(self) -> None:
        await self._engine.dispose()
