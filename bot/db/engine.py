"""Connections and transactions."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine

from bot.db.patches import PatchingSession


class UnusableDatabase(Exception):
    """Its message is one line that tells an admin what to mend."""


def parse_url(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    # A database in memory would be a different, empty one on each connection.
    if (
        not parsed
        or parsed.get_backend_name() != "sqlite"
        or parsed.database in (None, "", ":memory:")
    ):
        raise UnusableDatabase("DATABASE_URL must name a SQLite file: sqlite:///kolmogorov.db")
    return parsed.set(drivername="sqlite+aiosqlite")


def open_engine(url: str, *, foreign_keys: bool = True) -> AsyncEngine:
    engine = create_async_engine(
        parse_url(url), json_serializer=partial(json.dumps, ensure_ascii=False)
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: DBAPIConnection, _: object) -> None:
        # The driver would begin transactions late, after the reads that a write depends on.
        connection.isolation_level = None
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        # A plain BEGIN that later writes fails with "database is locked" instead of waiting.
        reading = connection.get_execution_options().get("reading")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine


class Database:
    def __init__(self, url: str) -> None:
        self._engine = open_engine(url)
        self._reader = self._engine.execution_options(reading=True)
        # Writers queue here in order, instead of polling SQLite's own lock.
        self._write_lock = asyncio.Lock()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncSession]:
        """A transaction that commits unless an exception leaves it."""
        session = AsyncSession(
            self._engine, expire_on_commit=False, sync_session_class=PatchingSession
        )
        async with self._write_lock, session, session.begin():
            yield session

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncSession]:
        """A snapshot that waits for no writer and commits nothing."""
        async with AsyncSession(self._reader, autoflush=False) as session:
            yield session

    async def close(self) -> None:
        async with self._write_lock:
            await self._engine.dispose()
