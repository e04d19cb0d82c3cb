"""One lasting connection to a SQLite file, whose transactions are ours to begin and end."""

import sqlite3
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, NullPool, create_engine

from bot.db import sqlite
from bot.db.engine import OPTIONS

T = TypeVar("T")


class _Driver(sqlite3.Connection):
    def rollback(self) -> None:
        """SQLAlchemy calls this when a job fails, but other jobs may share the transaction."""


class FileConnection:
    """It is opened on first use, so a database that cannot be opened is tried again."""

    def __init__(self, file: Path) -> None:
        self._file = file

    @cached_property
    def driver(self) -> sqlite3.Connection:
        driver = sqlite.connect(self._file, kind=_Driver)
        driver.execute("PRAGMA temp_store=MEMORY")  # Or each savepoint may write a file.
        return driver

    @cached_property
    def connection(self) -> Connection:
        engine = create_engine(
            "sqlite://", creator=lambda: self.driver, poolclass=NullPool, **OPTIONS
        )
        return engine.connect()

    def abandon(self) -> None:
        if self.driver.in_transaction:
            self.driver.execute("ROLLBACK")

    def close(self) -> None:
        for name in ("connection", "driver"):
            if opened := vars(self).pop(name, None):
                opened.close()
