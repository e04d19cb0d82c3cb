"""Bringing a database to the schema that this code expects, all or nothing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.address import UnusableDatabase, file_of, url_of
from bot.db.claims import claimed
from bot.db.engine import transaction
from bot.db.progress import Progress, silent
from bot.operations.storage import backups, revisions
from bot.operations.storage.revisions import Revision
from bot.operations.storage.transfer import count_rows, tables_in


@dataclass(frozen=True)
class Upgrade:
    applied: list[Revision]
    backup: Path | None = None


async def revision_of(url: str) -> str | None:
    """None if there is no database yet."""
    if (file := file_of(url)) and not file.exists():
        return None
    async with transaction(url, reading=True) as connection:
        return await connection.run_sync(revisions.current)


async def pending(url: str) -> list[Revision]:
    return revisions.after(await revision_of(url))


async def upgrade(url: str, folder: Path | None = None, progress: Progress = silent) -> Upgrade:
    """Create the database, or back it up into `folder` and apply what it lacks."""
    if not await pending(url):
        return Upgrade([])
    async with safeguarded(url, folder, progress) as backup, transaction(url) as connection:
        return Upgrade(await _apply(connection, progress), backup)


@asynccontextmanager
async def safeguarded(
    url: str, folder: Path | None, progress: Progress = silent
) -> AsyncIterator[Path | None]:
    """Keep every other process out, and take a backup if there is anything to lose."""
    async with claimed(url):
        revision, backup = await revision_of(url), None
        if revision and revisions.after(revision):
            file = backups.new_file(backups.folder_for(url, folder), "before-upgrade")
            backup = await backups.back_up(url, file, progress)
        yield backup


async def rehearse(url: str, folder: Path | None, progress: Progress = silent) -> list[str]:
    """Upgrade a copy, so the bot may be running. Returns what changed in it, a line each."""
    with backups.scratch_in(backups.folder_for(url, folder)) as copy:
        if await revision_of(url):
            await backups.snapshot(url, copy, progress)
        async with transaction(url_of(copy)) as connection:
            before = await _outline(connection)
            await _apply(connection, progress)
            after = await _outline(connection)
    changes = [f"- table {name}" for name in before if name not in after]
    for name, (parts, rows) in after.items():
        if name not in before:
            changes.append(f"+ table {name}")
            continue
        old_parts, old_rows = before[name]
        changes += [f"- {part}" for part in sorted(old_parts - parts)]
        changes += [f"+ {part}" for part in sorted(parts - old_parts)]
        changes += [f"~ rows of {name}: {old_rows} to {rows}"] if rows != old_rows else []
    return changes


async def _apply(connection: AsyncConnection, progress: Progress) -> list[Revision]:
    try:
        return await connection.run_sync(revisions.apply, progress)
    except Exception as error:  # A migration may raise anything.
        reason = str(error).partition("\n")[0] or type(error).__name__
        raise UnusableDatabase(f"The upgrade failed and changed nothing: {reason}") from error


async def _outline(connection: AsyncConnection) -> dict[str, tuple[set[str], int]]:
    """Each table's columns and indexes, and its number of rows."""
    tables = await tables_in(connection)
    rows = await count_rows(connection, tables)
    return {
        name: (
            {f"column {name}.{column.name} {column.type}" for column in table.columns}
            | {f"index {index.name}" for index in table.indexes},
            rows[name],
        )
        for name, table in tables.items()
    }
