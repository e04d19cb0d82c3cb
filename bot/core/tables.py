"""The tables that serve every feature: the journal, the outbox, receipts and preferences."""

from datetime import datetime

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, String, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.core.copies import Copy
from bot.core.events import AnyEvent
from bot.core.exchange import Mode, Trouble
from bot.core.letters import AnyLetter
from bot.core.personal.stored import QuietHours
from bot.db.base import LONG_ID, NO_ID_REUSE, Base
from bot.db.columns import Document
from bot.db.patches import Patch
from rules.core.model import Model
from rules.core.text import Language


class JournalRow(Base):
    __tablename__ = "journal"
    __table_args__ = (
        UniqueConstraint("campaign_id", "number"),
        # So that the latest of a scene, of a kind or of a person is found without the rest.
        Index(None, "campaign_id", "channel_id", "number"),
        Index(None, "campaign_id", "channel_id", "kind", "number"),
        Index(None, "campaign_id", "kind", "number"),
        Index(None, "user_id", "campaign_id", "number"),
        Index(
            "uq_journal_outside_campaigns",
            "channel_id",
            "number",
            unique=True,
            # The migration says the same to PostgreSQL, whose dialect would take 3 MB here.
            sqlite_where=text("campaign_id IS NULL"),
        ),
        NO_ID_REUSE,
    )

    id: Mapped[int] = mapped_column(LONG_ID, primary_key=True)
    campaign_id: Mapped[int | None] = mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"))
    guild_id: Mapped[int | None] = mapped_column(BigInteger)
    """Kept only outside campaigns, so that the entry can be erased with its server."""
    channel_id: Mapped[int] = mapped_column(BigInteger)
    number: Mapped[int]
    at: Mapped[datetime]
    user_id: Mapped[int] = mapped_column(BigInteger)
    user_name: Mapped[str]
    kind: Mapped[str] = mapped_column(String(32))
    audience: Mapped[str] = mapped_column(String(16))
    """`table`, `thread` (made in a private one) or `secret`."""
    confidant_id: Mapped[int | None] = mapped_column(BigInteger)
    """Who may read a secret besides its author and the GMs."""
    character_id: Mapped[int | None]
    """Whose post for the round it is, if it counts as one."""
    voided_by: Mapped[int | None]
    void_reason: Mapped[str] = mapped_column(default="")
    event: Mapped[AnyEvent] = mapped_column(Document(AnyEvent))
    patches: Mapped[list[Patch]] = mapped_column(JSON, deferred=True, default=list)


class OutboxRow(Base):
    """A letter that has not reached its channel yet."""

    __tablename__ = "outbox"
    __table_args__ = (Index(None, "campaign_id", "slot"), NO_ID_REUSE)

    id: Mapped[int] = mapped_column(LONG_ID, primary_key=True)
    letter: Mapped[AnyLetter] = mapped_column(Document(AnyLetter))
    campaign_id: Mapped[int | None] = mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"))
    slot: Mapped[str | None]
    mode: Mapped[Mode] = mapped_column(String(8), default="new")
    written_at: Mapped[datetime]
    guild_id: Mapped[int] = mapped_column(BigInteger)
    """It decides which process posts the letter. Direct messages have 0."""
    channel_id: Mapped[int] = mapped_column(BigInteger, index=True)
    language: Mapped[Language]
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    """Empty once it is parked, and no longer tried."""
    trouble: Mapped[Trouble | None] = mapped_column(String(16))

    @property
    def is_news(self) -> bool:
        """It tells a campaign of an entry or a post, and is not just a redrawing."""
        told = (self.slot or "").startswith(("entry:", "post:"))
        return told and (self.mode != "refresh" or self.trouble == "orphaned")


class MessageRow(Base):
    """A message that shows part of a slot, such as `entry:17`, so it can be linked or redrawn."""

    __tablename__ = "messages"
    __table_args__ = (Index(None, "campaign_id", "slot"),)

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"))
    slot: Mapped[str]
    part: Mapped[int]
    by_webhook: Mapped[bool] = mapped_column(default=False)


class PictureRow(Base):
    """The reduced copy of a picture. The post or the entry that it came with holds its name."""

    __tablename__ = "pictures"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True
    )
    name: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    at: Mapped[datetime]
    size: Mapped[int]
    description: Mapped[str]
    link: Mapped[str]
    """Only a portrait has one, and is known by it."""
    data: Mapped[bytes] = mapped_column(deferred=True)

    @property
    def copy(self) -> Copy:
        return Copy(self.name, self.data, self.description, self.link)


class ReceiptRow(Base):
    """An interaction that has been applied."""

    __tablename__ = "receipts"

    interaction_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)


class LongJobRow(Base):
    """A long job that is waiting or under way. Its id is its interaction's."""

    __tablename__ = "long_jobs"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    kind: Mapped[str] = mapped_column(String(16))
    guild_id: Mapped[int] = mapped_column(BigInteger)
    channel_id: Mapped[int] = mapped_column(BigInteger)
    user_id: Mapped[int] = mapped_column(BigInteger)
    language: Mapped[Language]
    token: Mapped[str]
    """Its interaction's, which lets the bot answer that for a quarter of an hour."""
    campaign_id: Mapped[int | None] = mapped_column(ForeignKey("campaigns.id", ondelete="SET NULL"))
    """The hidden campaign that it is filling or emptying."""


class LapseRow(Base):
    """Buttons drawn between two ids no longer work: their numbers may now mean something else."""

    __tablename__ = "lapses"

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(BigInteger)
    channel_id: Mapped[int] = mapped_column(BigInteger, index=True)
    """Where a campaign began or ended. With 0, a backup was restored, and it holds everywhere."""
    since: Mapped[int] = mapped_column(BigInteger)
    until: Mapped[int] = mapped_column(BigInteger)


class DepartureRow(Base):
    """A server that the bot is no longer on."""

    __tablename__ = "departures"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    at: Mapped[datetime]
    erase_at: Mapped[datetime] = mapped_column(index=True)


class Preferences(Model):
    language: Language | None = None
    quiet: QuietHours | None = None
    plain: bool = False
    """Their private replies are text, because their app shows no embeds."""


class UserRow(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    body: Mapped[Preferences] = mapped_column(Document(Preferences))


class FactRow(Base):
    """Something that the bot remembers about itself."""

    __tablename__ = "facts"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


TABLES: dict[str, type[Base]] = {}
"""Those that features list. Undo, the export and an erasure go through these and no others."""


def add_table(table: type[Base]) -> None:
    if table.__tablename__ in TABLES:
        raise ValueError(f"the table {table.__tablename__} is listed twice")
    TABLES[table.__tablename__] = table
