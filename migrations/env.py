"""The entry point of plain `alembic` in a checkout."""

import asyncio
import sys
from contextlib import AsyncExitStack
from typing import Literal

from alembic import command, context
from alembic.operations import MigrationScript
from sqlalchemy import Connection, TypeDecorator

from bot.app.schema import metadata
from bot.db.address import UnusableDatabase
from bot.db.engine import transaction
from bot.operations.storage import migrate, revisions
from bot.settings import BadSettings, load_settings


def render_item(kind: str, item: object, _: object) -> str | Literal[False]:
    """Write plain types into new migrations, which must not change when the bot's code does."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{type(item.impl_instance).__name__}()"
    return False


def number(_: object, __: object, scripts: list[MigrationScript]) -> None:
    """The bot orders migrations by their ids, so a new one takes the next number."""
    for script in scripts:
        script.rev_id = f"{len(revisions.known()) + 1:04}"


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        render_item=render_item,
        process_revision_directives=number,
    )
    context.run_migrations()


async def main() -> None:
    """`alembic upgrade` gets the same backup and checks as the bot's own."""
    settings = load_settings()
    upgrading = command.upgrade in getattr(context.config.cmd_opts, "cmd", ())
    async with AsyncExitStack() as stack:
        if upgrading:
            guard = migrate.safeguarded(settings.database_url, settings.backup_dir)
            await stack.enter_async_context(guard)
        connection = await stack.enter_async_context(transaction(settings.database_url))
        await connection.run_sync(run)
        if upgrading:
            await connection.run_sync(revisions.check_references)


try:
    asyncio.run(main())
except (BadSettings, UnusableDatabase) as error:
    sys.exit("\n".join(error.args))
