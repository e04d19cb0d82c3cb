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
        if reading:  # Any writer's commit empties its cache, so the usual 2 MB would be wasted.
            connection.execute("PRAGMA cache_size=-256")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
