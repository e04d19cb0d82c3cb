"""Checking that a database is whole, and that this code can read all of it."""

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.app.schema import metadata
from bot.db.address import UnusableDatabase
from bot.db.progress import Progress
from bot.operations.storage import revisions
from bot.operations.storage.transfer import batches, count_rows, tables_in


async def check_pages(connection: AsyncConnection, progress: Progress) -> None:
    """SQLite's own check of its file. A PostgreSQL server looks after its own."""
    if connection.dialect.name == "sqlite":
        progress("Checking the file", 0, 1)
        verdict = await connection.scalar(text("PRAGMA integrity_check(1)"))
        if verdict != "ok":
            raise UnusableDatabase(f"The database is damaged: {' '.join(verdict.split())}.")
        await connection.run_sync(revisions.check_references)


async def check_shape(connection: AsyncConnection) -> None:
    found = await tables_in(connection)
    for name, table in metadata.tables.items():
        held = set(found[name].columns.keys()) if name in found else set()
        if lacking := set(table.columns.keys()) - held:
            raise UnusableDatabase(f"The database is damaged: it lacks {name}.{min(lacking)}.")


async def check_records(connection: AsyncConnection, progress: Progress) -> int:
    """Read every row as the bot would. Returns how many there are."""
    await check_shape(connection)
    total, done = sum((await count_rows(connection, dict(metadata.tables))).values()), 0
    for name, table in metadata.tables.items():
        try:
            async for rows in batches(connection, table):
                progress("Reading every record", done := done + len(rows), total)
        except (ValueError, KeyError, TypeError):  # Their messages would quote the record.
            raise UnusableDatabase(f"The database is damaged: {name} cannot be read.") from None
    return total
