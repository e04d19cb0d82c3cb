"""Long jobs, and indexes for long campaigns"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "long_jobs",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.String(length=16), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.String(length=8), nullable=False),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("campaign_id", sa.Integer(), nullable=True),
        _of_campaign("long_jobs", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_long_jobs")),
    )
    op.create_table(
        "erasures",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        _of_campaign("erasures", "CASCADE"),
        sa.PrimaryKeyConstraint("campaign_id", "user_id", name=op.f("pk_erasures")),
    )
    _index("erasures", "user_id")
    op.drop_index(op.f("ix_journal_channel_id_kind_number"), "journal")
    op.drop_index(op.f("ix_journal_user_id"), "journal")
    _index("journal", "campaign_id", "channel_id", "number")
    _index("journal", "campaign_id", "channel_id", "kind", "number")
    _index("journal", "campaign_id", "kind", "number")
    _index("journal", "user_id", "campaign_id", "number")
    _index("prompts", "campaign_id", "channel_id", "id")
    _index("posts", "campaign_id", "channel_id", "after")
    if op.get_bind().dialect.name == "postgresql":  # One copied from SQLite may lag behind.
        op.execute("SELECT setval(pg_get_serial_sequence('lapses', 'id'), max(id)) FROM lapses")


def _of_campaign(table: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_campaign_id")
    return sa.ForeignKeyConstraint(["campaign_id"], ["campaigns.id"], name=name, ondelete=ondelete)


def _index(table: str, *columns: str) -> None:
    op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, columns)
