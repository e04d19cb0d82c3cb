"""SQLite connections, set up so that no update is lost."""

import sqlite3
from pathlib import Path

# A plain BEGIN that later writes fails with "database is locked" instead of waiting.
BEGIN_WRITING = "BEGIN IMMEDIATE"


def connect(
    file: Path,
    *,
    foreign_keys: bool = True,
    reading: bool = False,
    kind: type[sqlite3.Connection] = sqlite3.Connection,
) -> sqlite3.Connection:
    # Left to itself, the driver begins transactions late, after the reads that a write depends on.
    connection = kind(file, isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")
        # The system caches the file too, and any writer's commit empties a reader's cache.
        connection.execute(f"PRAGMA cache_size={-256 if reading else -512}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
