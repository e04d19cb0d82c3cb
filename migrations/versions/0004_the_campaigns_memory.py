"""Belongings, the codex, foes who last, and a round's draft"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _records(
        "holdings",
        sa.Column("owner", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        unique=("owner", "key"),
    )
    _records("pages", sa.Column("head", sa.JSON(), nullable=False))
    _records(
        "notes",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("user_name", sa.String(), nullable=False),
        sa.Column("head", sa.JSON(), nullable=False),
    )
    _records("kept_foes", sa.Column("key", sa.String(), nullable=False), unique=("key",))
    _records("encounters")
    _create("clippings", ("user_id",), sa.Column("user_id", sa.BigInteger(), nullable=False))
    _create(
        "round_drafts",
        ("scene_id", "user_id"),
        sa.Column("scene_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
    )
    for name in ("notes", "clippings", "round_drafts"):
        op.create_index(op.f(f"ix_{name}_user_id"), name, ["user_id"])


def _records(name: str, *columns: sa.Column[Any], unique: tuple[str, ...] = ()) -> None:
    """A table whose rows are numbered within their campaign."""
    held = ("campaign_id", *unique)
    constraint = sa.UniqueConstraint(*held, name=op.f(f"uq_{name}_{'_'.join(held)}"))
    _create(
        name,
        ("id",),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        *columns,
        *([constraint] if unique else []),
    )


def _create(name: str, key: tuple[str, ...], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        *parts,
        sa.Column("body", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"],
            ["campaigns.id"],
            name=op.f(f"fk_{name}_campaign_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("campaign_id", *key, name=op.f(f"pk_{name}")),
    )
