"""Copying every row between SQLite and PostgreSQL, and proving that they arrived.

Tables are read off the databases, not the models, so that an older format can be copied too.
"""

import hashlib
import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

from sqlalchemy import LargeBinary, MetaData, Row, Table, func, select, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.address import UnusableDatabase
from bot.db.progress import Progress

BATCH = 2000
_PICTURES = 50


async def tables_in(connection: AsyncConnection) -> dict[str, Table]:
    """Parents come before their children."""
    metadata = MetaData()
    await connection.run_sync(metadata.reflect)
    return {one.name: one for one in metadata.sorted_tables if one.name != "alembic_version"}


async def count_rows(connection: AsyncConnection, tables: dict[str, Table]) -> dict[str, int]:
    return {
        name: await connection.scalar(select(func.count()).select_from(table)) or 0
        for name, table in tables.items()
    }


async def transfer(source: AsyncConnection, target: AsyncConnection, progress: Progress) -> int:
    """Fill an empty database of the same format. Returns the number of rows."""
    theirs, ours = await tables_in(source), await tables_in(target)
    tables = {name: table for name, table in theirs.items() if name in ours}
    total, done = sum((await count_rows(source, tables)).values()), 0
    sums = dict.fromkeys(tables, 0)
    for name, table in tables.items():
        async for rows in batches(source, table):
            await _insert(target, ours[name], rows)
            sums[name] += sum(map(_digest, rows))
            progress("Copying", done := done + len(rows), total)
    done = 0
    for name in tables:
        async for rows in batches(target, ours[name]):
            sums[name] -= sum(map(_digest, rows))
            progress("Verifying the copy", done := done + len(rows), total)
        if sums[name]:
            raise UnusableDatabase(f"The copy of {name} differs from it, so nothing was kept.")
    await _carry_counters(source, target)
    return total


async def batches(connection: AsyncConnection, table: Table) -> AsyncIterator[Sequence[Row[Any]]]:
    heavy = any(isinstance(column.type, LargeBinary) for column in table.columns)
    async with connection.stream(select(table)) as result:
        async for rows in result.partitions(_PICTURES if heavy else BATCH):
            yield rows


async def _insert(target: AsyncConnection, table: Table, rows: Sequence[Row[Any]]) -> None:
    try:
        await target.execute(table.insert(), [row._asdict() for row in rows])
    except DBAPIError as error:
        # SQLite keeps what PostgreSQL's types will not: a NUL in text, a number out of range.
        if not str(getattr(error.orig, "sqlstate", "")).startswith("22"):
            raise
        reason = str(error.orig).partition("\n")[0]
        raise UnusableDatabase(f"PostgreSQL refuses a row of {table.name}: {reason}") from error


def _digest(row: Row[Any]) -> int:
    """Digests are added up, so the order of rows does not matter."""
    spelled = json.dumps(row._asdict(), sort_keys=True, default=str)
    return int.from_bytes(hashlib.sha256(spelled.encode()).digest())


async def _carry_counters(source: AsyncConnection, target: AsyncConnection) -> None:
    """The id of a deleted row may live on in a posted button, and must not be given out again."""
    if source.dialect.name == "sqlite":
        counters = dict([*await source.execute(text("SELECT name, seq FROM sqlite_sequence"))])
        for name, table in (await tables_in(target)).items():
            serial = select(func.pg_get_serial_sequence(name, "id"))
            if "id" in table.columns and (sequence := await target.scalar(serial)):
                # SQLite keeps no counter for a table whose ids may be used again.
                highest = await target.scalar(select(func.max(table.c.id))) or 0
                last = max(int(counters.get(name, 0)), highest)
                await target.execute(text(f"ALTER SEQUENCE {sequence} RESTART WITH {last + 1}"))
        return
    await target.execute(text("DELETE FROM sqlite_sequence"))
    tables = await tables_in(target)
    for name in (name for name, table in tables.items() if "id" in table.columns):
        if sequence := await source.scalar(select(func.pg_get_serial_sequence(name, "id"))):
            last = await source.scalar(
                text(f"SELECT last_value - CAST(NOT is_called AS int) FROM {sequence}")
            )
            note = text("INSERT INTO sqlite_sequence VALUES (:name, :last)")
            await target.execute(note, {"name": name, "last": last})
