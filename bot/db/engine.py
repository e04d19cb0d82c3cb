"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, Connection, SQLColumnExpression, event, text, true
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession, create_async_engine

from bot.db import sqlite
from bot.db.address import UnusableDatabase, explained, file_of, parse_url
from bot.db.commits import SharedCommits
from bot.db.patches import PatchingSession
from bot.shards import ID_TIME_UNIT, Shards

CONNECTIONS = 10

_LOCK = text("SELECT pg_advisory_xact_lock(key) FROM unnest(CAST(:keys AS bigint[])) AS key")


def open_engine(url: str, *, playing: bool = True) -> AsyncEngine:
    options: dict[str, Any] = {
        "json_serializer": partial(json.dumps, ensure_ascii=False),
        "hide_parameters": True,  # Or an error would put players' secrets in the log.
        "pool_size": CONNECTIONS,
        "max_overflow": 0,
    }
    if (file := file_of(url)) is None:
        # The ping spares a player the dead connection that a restarted server leaves behind.
        return create_async_engine(
            parse_url(url), pool_pre_ping=True, connect_args={"timeout": 10}, **options
        )
    connect = partial(sqlite.connect, file.absolute(), playing=playing)
    engine = create_async_engine(parse_url(url), async_creator=connect, **options)

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        reading = connection.get_execution_options().get("reading")
        connection.exec_driver_sql("BEGIN" if reading else sqlite.BEGIN_WRITING)

    return engine


def _for_reading(engine: AsyncEngine) -> AsyncEngine:
    if engine.dialect.name == "sqlite":
        return engine.execution_options(reading=True)
    return engine.execution_options(isolation_level="REPEATABLE READ")


@asynccontextmanager
async def transaction(url: str, *, reading: bool = False) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for work on the database as a whole."""
    engine = open_engine(url, playing=False)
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
        self._commits = SharedCommits(self._engine) if file_of(url) else None
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def writing(self, *keys: int) -> AsyncIterator[AsyncSession]:
        """A transaction that commits unless an exception leaves it. `keys` are as for `lock`."""
        try:
            with explained(self._url):
                async with self._commits.join() if self._commits else self._queue(keys) as bind:
                    session = AsyncSession(
                        bind,
                        expire_on_commit=False,
                        join_transaction_mode="create_savepoint",
                        sync_session_class=PatchingSession,
                    )
                    try:
                        await lock(session, *keys)
                        yield session
                        await session.commit()
                    finally:
                        await session.close()
        except UnusableDatabase:
            self.accepts_writes = False
            raise
        self.accepts_writes = True

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncSession]:
        """A snapshot that waits for no writer and commits nothing."""
        with explained(self._url):
            session = AsyncSession(self._reader, autoflush=False)
            try:
                yield session
            finally:  # `async with` would hold the connection until the loop's next turn.
                await session.close()

    async def close(self) -> None:
        if self._commits:
            await self._commits.finish()
        await self._engine.dispose()

    @asynccontextmanager
    async def _queue(self, keys: tuple[int, ...]) -> AsyncIterator[AsyncEngine]:
        """One server's callers wait here, instead of filling PostgreSQL's pool."""
        async with self._queues.setdefault(keys[-1] if keys else 0, asyncio.Lock()):
            yield self._engine
