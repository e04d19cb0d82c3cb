"""The tables that these games share. Each game keeps its own models in them."""

from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.common.tables import CampaignRecord, CharacterRecord
from bot.db.base import Base
from bot.db.columns import Document
from bot.tabletop.common.stored import AnySheet, AnyWaiting


class SheetRow(CharacterRecord):
    __tablename__ = "sheets"

    body: Mapped[Any] = mapped_column(Document(AnySheet))


class CardRow(CampaignRecord):
    """Its id is the number of the entry that opened it."""

    __tablename__ = "waiting_cards"
    __table_args__ = (
        Index(None, "campaign_id", "pending"),
        Index(None, "campaign_id", "channel_id", "id"),
    )

    channel_id: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str] = mapped_column(String(16))
    character_id: Mapped[int | None]
    """Whose it is, if it is one character's."""
    pending: Mapped[bool]
    body: Mapped[Any] = mapped_column(Document(AnyWaiting))


class RulesRow(Base):
    """The rules of a game that takes them from a file, and checks them as it reads them."""

    __tablename__ = "rule_files"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    )
    body: Mapped[dict[str, Any]] = mapped_column(Document(dict[str, Any]))
    proposed: Mapped[dict[str, Any]] = mapped_column(Document(dict[str, Any]), default=dict)
    """An upload that waits for the GM to confirm it."""
