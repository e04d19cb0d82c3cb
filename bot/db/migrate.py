"""Bringing a database to the schema that this code expects."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.db.engine import UnusableDatabase, open_engine, parse_url

T = TypeVar("T")


async def upgrade(url: str) -> list[str]:
    """Create the database or apply what it lacks, all or nothing. Returns what was applied."""
    _make_folder(url)
    return await migrating(url, _upgrade)


async def pending(url: str) -> list[str]:
    """The migrations that the database lacks, oldest first."""
    if not _file(url).exists():
        return _revisions()
    return await migrating(url, _pending)


async def migrating(url: str, action: Callable[[Connection], T]) -> T:
    """Run `action` in one transaction with foreign keys off.

    SQLite alters a table by copying and dropping it, and the drop would cascade to its children.
    """
    engine = open_engine(url, foreign_keys=False)
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(action)
    except DBAPIError as error:
        raise UnusableDatabase(f"Cannot use the database {_file(url)}: {error.orig}.") from error
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> list[str]:
    missing = _pending(connection)
    if missing:
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    return missing


def _pending(connection: Connection) -> list[str]:
    revisions = _revisions()
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None:
        return revisions
    if current not in revisions:
        raise UnusableDatabase("The database was written by a newer Kolmogorov. Update the bot.")
    return revisions[revisions.index(current) + 1 :]


def _revisions() -> list[str]:
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return [script.revision for script in scripts][::-1]


def _config() -> Config:
    package = Path(__file__).resolve().parents[1]
    # The wheel carries the migrations inside `bot`; a checkout has them beside it.
    folder = package / "migrations"
    if not folder.is_dir():
        folder = package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _file(url: str) -> Path:
    return Path(str(parse_url(url).database))


def _make_folder(url: str) -> None:
    try:
        _file(url).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UnusableDatabase(f"Cannot create {_file(url)}: {error.strerror}.") from error
