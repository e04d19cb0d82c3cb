"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, Connection, SQLColumnExpression, event, text, true
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession, create_async_engine

from bot.db.address import UnusableDatabase, explained, file_of, parse_url
from bot.db.patches import PatchingSession
from bot.shards import ID_TIME_UNIT, Shards

CONNECTIONS = 10

_LOCK = text("SELECT pg_advisory_xact_lock(key) FROM unnest(CAST(:keys AS bigint[])) AS key")


def open_engine(url: str, *, foreign_keys: bool = True) -> AsyncEngine:
    options: dict[str, Any] = {
        "json_serializer": partial(json.dumps, ensure_ascii=False),
        "hide_parameters": True,  # Or an error would put players' secrets in the log.
        "pool_size": CONNECTIONS,
        "max_overflow": 0,
    }
    if file_of(url) is None:
        # The ping spares a player the dead connection that a restarted server leaves behind.
        return create_async_engine(
            parse_url(url), pool_pre_ping=True, connect_args={"timeout": 10}, **options
        )
    engine = create_async_engine(parse_url(url), **options)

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


def _for_reading(engine: AsyncEngine) -> AsyncEngine:
    if engine.dialect.name == "sqlite":
        return engine.execution_options(reading=True)
    return engine.execution_options(isolation_level="REPEATABLE READ")


@asynccontextmanager
async def transaction(url: str, *, reading: bool = False) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for work on the database as a whole.

    SQLite's foreign keys are off: it alters a table by copying and dropping it, and the drop
    would cascade to its children.
    """
    engine = open_engine(url, foreign_keys=False)
    try:
        with explained(url):
            async with (_for_reading(engine) if reading else engine).begin() as connection:
                yield connection
    finally:
        await engine.dispose()


async def lock(session: AsyncSession, *keys: int) -> None:
    """Wait for other transactions on these servers or people, and keep later ones waiting.

    SQLite has one writer at a time anyway.
    """
    if keys and session.get_bind().dialect.name == "postgresql":
        await session.execute(_LOCK, {"keys": keys})


def served_by(shards: Shards, guild_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
    return true() if shards.are_all else (guild_id // ID_TIME_UNIT % shards.count).in_(shards.ids)


class Database:
    def __init__(self, url: str) -> None:
        self.accepts_writes = True
        """False from a write that the disk or the server refused until one that succeeds."""
        self._url = url
        self._engine = open_engine(url)
        self._reader = _for_reading(self._engine)
        self._one_writer = self._engine.dialect.name == "sqlite"
        # Writers queue here in order, instead of polling SQLite's own lock or, on PostgreSQL,
        # filling the pool with one server's callers.
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def writing(self, *keys: int) -> AsyncIterator[AsyncSession]:
        """A transaction that commits unless an exception leaves it. `keys` are as for `lock`."""
        queue = 0 if self._one_writer or not keys else keys[-1]
        async with self._queues.setdefault(queue, asyncio.Lock()):
            session = AsyncSession(
                self._engine, expire_on_commit=False, sync_session_class=PatchingSession
            )
            try:
                with explained(self._url):
                    async with session, session.begin():
                        await lock(session, *keys)
                        yield session
            except UnusableDatabase:
                self.accepts_writes = False
                raise
            self.accepts_writes = True

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncSession]:
        """A snapshot that waits for no writer and commits nothing."""
        with explained(self._url):
            async with AsyncSession(self._reader, autoflush=False) as session:
                yield session

    async def close(self) -> None:
        async with self._queues.setdefault(0, asyncio.Lock()):
            await self._engine.dispose()
