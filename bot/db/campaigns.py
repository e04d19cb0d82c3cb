"""The tables of Kolmogorov World."""

from sqlalchemy import BigInteger, ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import NO_ID_REUSE, Record
from bot.db.columns import Document
from bot.messages.events import User
from bot.messages.prompts import AnyPrompt
from rules.core.model import Model
from rules.core.text import Language
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.sheets import Character, Mech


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
    __table_args__ = (UniqueConstraint("campaign_id", "user_id"), NO_ID_REUSE)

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
        NO_ID_REUSE,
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
