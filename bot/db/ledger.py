"""The tables that serve every game: the journal, the outbox, receipts and preferences."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, String, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import NO_ID_REUSE, Base
from bot.db.columns import Document
from bot.messages.events import AnyEvent
from bot.messages.letters import AnyLetter
from rules.core.model import Model
from rules.core.text import Language


class JournalRow(Base):
    __tablename__ = "journal"
    __table_args__ = (
        UniqueConstraint("campaign_id", "number"),
        Index(
            "uq_journal_outside_campaigns",
            "channel_id",
            "number",
            unique=True,
            sqlite_where=text("campaign_id IS NULL"),
            postgresql_where=text("campaign_id IS NULL"),
        ),
        NO_ID_REUSE,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    campaign_id: Mapped[int | None] = mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"))
    channel_id: Mapped[int] = mapped_column(BigInteger)
    number: Mapped[int]
    at: Mapped[datetime]
    user_id: Mapped[int] = mapped_column(BigInteger)
    user_name: Mapped[str]
    kind: Mapped[str] = mapped_column(String(32))
    audience: Mapped[str] = mapped_column(String(16))
    """`table`, `thread` (made in a private one) or `secret`."""
    event: Mapped[AnyEvent] = mapped_column(Document(AnyEvent))
    before: Mapped[list[dict[str, Any]]] = mapped_column(JSON, deferred=True)
    """Each record that the entry changed, as it was; see `bot.db.images`."""


class OutboxRow(Base):
    """A letter that has not reached its channel yet."""

    __tablename__ = "outbox"
    __table_args__ = NO_ID_REUSE

    id: Mapped[int] = mapped_column(primary_key=True)
    letter: Mapped[AnyLetter] = mapped_column(Document(AnyLetter))
    written_at: Mapped[datetime]
    channel_id: Mapped[int] = mapped_column(BigInteger)
    language: Mapped[Language]
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    """Empty once it is parked, and no longer tried."""


class ReceiptRow(Base):
    """An interaction that has been applied."""

    __tablename__ = "receipts"

    interaction_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)


class Preferences(Model):
    language: Language | None = None


class UserRow(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    body: Mapped[Preferences] = mapped_column(Document(Preferences))


class FactRow(Base):
    """Something that the bot remembers about itself."""

    __tablename__ = "facts"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
