"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from pydantic_core import from_json, to_json
from sqlalchemy import (
    AsyncAdaptedQueuePool,
    ColumnElement,
    Connection,
    SQLColumnExpression,
    event,
    text,
    true,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.orm import Session

from bot.db import sqlite
from bot.db.address import explained, file_of, parse_url
from bot.shards import ID_TIME_UNIT, Shards

CONNECTIONS = 10
FILE_READERS = 4
OPTIONS: dict[str, Any] = {
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
    "hide_parameters": True,  # Or an error would put players' secrets in the log.
}

_LOCK = text("SELECT pg_advisory_xact_lock(key) FROM unnest(CAST(:keys AS bigint[])) AS key")


def server_engine(url: str) -> AsyncEngine:
    return create_async_engine(
        parse_url(url),
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=True,  # It spares a player the dead connection that a restart leaves behind.
        connect_args={"timeout": 10},
        **OPTIONS,
    )


def snapshots_of(server: AsyncEngine) -> AsyncEngine:
    return server.execution_options(isolation_level="REPEATABLE READ")


def file_engine(file: Path, *, reading: bool) -> AsyncEngine:
    async def connect() -> aiosqlite.Connection:
        # SQLite alters a table by copying and dropping it, and the drop would cascade.
        opened = await asyncio.to_thread(sqlite.connect, file, foreign_keys=False, reading=reading)
        # If aiosqlite's own opening failed, its thread could outlive the loop and print an error.
        return await aiosqlite.Connection(lambda: opened, iter_chunk_size=64)

    engine = create_async_engine(
        "sqlite+aiosqlite://",
        async_creator=connect,
        poolclass=AsyncAdaptedQueuePool,
        pool_size=FILE_READERS,
        max_overflow=0,
        pool_reset_on_return=None,  # Closing has ended the transaction already.
        **OPTIONS,
    )

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        if reading:  # Through a cursor it would take three trips to aiosqlite's thread.
            driver: Any = connection.connection.dbapi_connection
            driver.run_async(lambda opened: opened.execute_fetchall("BEGIN"))
        else:
            connection.exec_driver_sql(sqlite.BEGIN_WRITING)

    return engine


@asynccontextmanager
async def transaction(url: str, *, reading: bool = False) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for long work on the database as a whole."""
    if file := file_of(url):
        engine = file_engine(file, reading=reading)
    else:
        engine = snapshots_of(server_engine(url)) if reading else server_engine(url)
    try:
        with explained(url):
            async with engine.begin() as connection:
                yield connection
    finally:
        await engine.dispose()


def lock(session: Session, *keys: int) -> None:
    """Wait for other transactions on these servers or people, and keep later ones waiting.

    SQLite has one writer at a time anyway.
    """
    if keys and session.get_bind().dialect.name == "postgresql":
        session.connection().execute(_LOCK, {"keys": keys})


def served_by(shards: Shards, guild_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
    return true() if shards.are_all else (guild_id // ID_TIME_UNIT % shards.count).in_(shards.ids)
