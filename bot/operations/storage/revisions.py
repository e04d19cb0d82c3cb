"""The migrations that this code knows, and applying them on an open connection.

Alembic takes 12 MB, so it is imported only when there is something to apply.
"""

import ast
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.app.schema import metadata
from bot.db.address import UnusableDatabase
from bot.db.progress import Progress, silent

_PACKAGE = Path(__file__).resolve().parents[2]
# The wheel carries the migrations inside `bot`; a checkout has them beside it.
FOLDER = (_PACKAGE if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent) / "migrations"


@dataclass(frozen=True)
class Revision:
    id: str
    title: str

    def __str__(self) -> str:
        return f"{self.id} ({self.title})"


def known() -> list[Revision]:
    """Oldest first. A file's name begins with its id, and ids count up."""
    return [
        Revision(file.name.partition("_")[0], _title(file))
        for file in sorted(FOLDER.glob("versions/[0-9]*.py"))
    ]


def current(connection: Connection) -> str | None:
    """None for an empty database. One that this code must not touch is refused."""
    tables, revision = set(inspect(connection).get_table_names()), None
    if "alembic_version" in tables:
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is None and tables - {"alembic_version"}:
        raise UnusableDatabase("The database holds another program's tables. Name an empty one.")
    if revision is not None and revision not in (one.id for one in known()):
        raise UnusableDatabase(
            f"The database was written by a newer Kolmogorov (format {revision}). Update the bot."
        )
    return revision


def after(revision: str | None) -> list[Revision]:
    revisions = known()
    return revisions[[None, *(one.id for one in revisions)].index(revision) :]


def apply(
    connection: Connection, progress: Progress = silent, until: str | None = None
) -> list[Revision]:
    """What the database lacks, in the connection's transaction.

    It does not go through `env.py`, which cannot be entered twice and takes backups with this.
    """
    from alembic.operations import Operations
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    too_new = after(until) if until else []
    missing = [one for one in after(current(connection)) if one not in too_new]
    scripts = ScriptDirectory(FOLDER)
    context = MigrationContext.configure(connection, opts={"target_metadata": metadata})
    for revision in missing:
        progress(f"Applying {revision}", 0, 1)
        with Operations.context(context):
            scripts.get_revision(revision.id).module.upgrade()
        context.stamp(scripts, revision.id)
    if missing:
        check_references(connection)
    return missing


def check_references(connection: Connection) -> None:
    """PostgreSQL checks them as it goes; SQLite's checks are off for work like this."""
    sqlite = connection.dialect.name == "sqlite"
    if sqlite and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
        raise UnusableDatabase(f"A row of {orphan[0]} belongs to a missing row of {orphan[2]}.")


def _title(file: Path) -> str:
    return (ast.get_docstring(ast.parse(file.read_bytes())) or "").partition("\n")[0]
