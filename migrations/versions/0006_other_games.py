"""The sheets, waiting cards and rules of other games"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _create_records(
        "sheets",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("user_name", sa.String(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("presence", sa.JSON(), nullable=False),
    )
    _create_records(
        "waiting_cards",
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.String(length=16), nullable=False),
        sa.Column("character_id", sa.Integer(), nullable=True),
        sa.Column("pending", sa.Boolean(), nullable=False),
    )
    _create("rule_files", (), sa.Column("proposed", sa.JSON(), nullable=False))
    for table, *columns in (
        ("sheets", "user_id"),
        ("waiting_cards", "campaign_id", "pending"),
        ("waiting_cards", "campaign_id", "channel_id", "id"),
    ):
        op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, columns)


def _create_records(name: str, *columns: sa.schema.SchemaItem) -> None:
    key = sa.Column("id", sa.Integer(), autoincrement=False, nullable=False)
    _create(name, ("id",), key, sa.Column("version", sa.Integer(), nullable=False), *columns)


def _create(name: str, key: tuple[str, ...], *columns: sa.schema.SchemaItem) -> None:
    owner = op.f(f"fk_{name}_campaign_id")
    op.create_table(
        name,
        sa.Column("campaign_id", sa.Integer(), autoincrement=False, nullable=False),
        *columns,
        sa.Column("body", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["campaign_id"], ["campaigns.id"], name=owner, ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign_id", *key, name=op.f(f"pk_{name}")),
    )
