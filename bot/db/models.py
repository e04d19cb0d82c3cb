"""The tables: columns for ownership and look-up, and a pydantic body for the rest."""

from datetime import datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, MetaData, String, UniqueConstraint, text
from sqlalchemy.orm import DeclarativeBase, Mapped, declared_attr, mapped_column

from bot.db.columns import Document, Moment
from bot.messages.events import AnyEvent, User
from bot.messages.prompts import AnyPrompt
from rules.core.model import Model
from rules.core.text import Language
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.sheets import Character, Mech

# Ids live on in posted buttons, so SQLite must never hand out a deleted row's id again.
_NO_ID_REUSE = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    # Named constraints, because SQLite's migrations cannot drop an unnamed one.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {datetime: Moment, Language: String(8)}


class Record(Base):
    """Game state: it has a version, and the journal keeps its before-images."""

    __abstract__ = True
    __table_args__: Any = _NO_ID_REUSE

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)
    version: Mapped[int] = mapped_column(sort_order=-2)

    @declared_attr.directive
    def __mapper_args__(cls) -> dict[str, Any]:  # noqa: N805
        return {"version_id_col": cls.version}


class Campaign(Model):
    name: str
    language: Language
    gms: tuple[User, ...]


class CampaignRow(Record):
    __tablename__ = "campaigns"

    guild_id: Mapped[int] = mapped_column(BigInteger, index=True)
    channel_id: Mapped[int] = mapped_column(BigInteger, unique=True)
    home_id: Mapped[int] = mapped_column(BigInteger)
    """Where its notices go: the channel, or in a forum the post that it was started from."""
    body: Mapped[Campaign] = mapped_column(Document(Campaign))


class CampaignRecord(Record):
    __abstract__ = True

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), index=True, sort_order=-1
    )


class CharacterRow(CampaignRecord):
    __tablename__ = "characters"

    user_id: Mapped[int] = mapped_column(BigInteger)
    user_name: Mapped[str]
    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Character] = mapped_column(Document(Character))


class MechRow(CampaignRecord):
    __tablename__ = "mechs"

    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Mech] = mapped_column(Document(Mech))


class Draft(Model):
    dossier: Dossier = Dossier()
    imported: bool = False
    """Its level, wounds and adjustments come from a file, not from the sheet that it revises."""
    note: str = ""
    """Why the GM returned it."""


class DraftRow(CampaignRecord):
    """A sheet in the builder. The approved one, if there is one, stays in play meanwhile."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("campaign_id", "user_id"), _NO_ID_REUSE)

    user_id: Mapped[int] = mapped_column(BigInteger)
    user_name: Mapped[str]
    submitted_as: Mapped[int | None]
    """The number of its submission, while it waits for the GM."""
    body: Mapped[Draft] = mapped_column(Document(Draft))


class Scene(Model):
    title: str


class SceneRow(CampaignRecord):
    __tablename__ = "scenes"

    thread_id: Mapped[int] = mapped_column(BigInteger, unique=True)
    open: Mapped[bool] = mapped_column(default=True)
    body: Mapped[Scene] = mapped_column(Document(Scene))


class PromptRow(CampaignRecord):
    __tablename__ = "prompts"
    __table_args__ = (
        UniqueConstraint("campaign_id", "number"),
        Index(None, "campaign_id", "pending"),
        Index(None, "character_id", "number"),
        _NO_ID_REUSE,
    )

    number: Mapped[int]
    channel_id: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str] = mapped_column(String(16))
    character_id: Mapped[int | None] = mapped_column(
        ForeignKey("characters.id", ondelete="CASCADE")
    )
    """Who made the move; a hit may fall on several, so other kinds leave it empty."""
    pending: Mapped[bool]
    """A player still owes it a pick or a roll."""
    body: Mapped[AnyPrompt] = mapped_column(Document(AnyPrompt))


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
        _NO_ID_REUSE,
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
    """An entry that has not reached its channel yet."""

    __tablename__ = "outbox"
    __table_args__ = _NO_ID_REUSE

    id: Mapped[int] = mapped_column(primary_key=True)
    entry_id: Mapped[int] = mapped_column(ForeignKey("journal.id", ondelete="CASCADE"), index=True)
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
