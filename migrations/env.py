"""Alembic's entry point, for the bot's own runner and for plain `alembic` in a checkout."""

import asyncio
from typing import Literal

from alembic import context
from sqlalchemy import Connection, TypeDecorator

from bot.db.migrate import migrating
from bot.db.schema import metadata
from bot.settings import load_settings


def render_item(kind: str, item: object, _: object) -> str | Literal[False]:
    """Write plain types into new migrations, which must not change when the bot's code does."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{type(item.impl_instance).__name__}()"
    return False


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        render_item=render_item,
    )
    context.run_migrations()


if connection := context.config.attributes.get("connection"):
    run(connection)
else:
    asyncio.run(migrating(load_settings().database_url, run))
