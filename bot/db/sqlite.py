"""SQLite connections, set up so that no update is lost and no statement waits for a thread."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

# A plain BEGIN that later writes fails with "database is locked" instead of waiting.
BEGIN_WRITING = "BEGIN IMMEDIATE"


class _Prompt(aiosqlite.Connection):
    """Only what waits, for the disk or for another program's lock, goes to the connection's thread.

    aiosqlite sends each statement there and back four times, which takes far longer than the
    indexed statements of play do.
    """

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:  # noqa: ANN401
        if fn in (self._conn.commit, self._conn.close) or args[:1] == (BEGIN_WRITING,):
            return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        return fn(*args, **kwargs)


async def connect(file: Path, *, playing: bool) -> aiosqlite.Connection:
    """Unless it is for `playing`, it is for long work on the whole database, with foreign keys off:
    SQLite alters a table by copying and dropping it, and the drop would cascade to its children.
    """
    kind = _Prompt if playing else aiosqlite.Connection
    return await kind(partial(_open, file, foreign_keys=playing), iter_chunk_size=64)


def _open(file: Path, *, foreign_keys: bool) -> sqlite3.Connection:
    # Left to itself, the driver begins transactions late, after the reads that a write depends on.
    connection = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
