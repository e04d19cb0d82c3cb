"""The table of prompts."""

from sqlalchemy import BigInteger, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.common.tables import CampaignRecord
from bot.db.columns import Document
from bot.kolmogorov.moves.stored.prompts import AnyPrompt


class PromptRow(CampaignRecord):
    """Its id is the number of the entry that opened it."""

    __tablename__ = "prompts"
    __table_args__ = (
        Index(None, "campaign_id", "pending"),
        Index(None, "campaign_id", "character_id", "id"),
        Index(None, "campaign_id", "channel_id", "id"),
    )

    channel_id: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str] = mapped_column(String(16))
    character_id: Mapped[int | None]
    """Who made the move; a hit may fall on several, so other kinds leave it empty."""
    pending: Mapped[bool]
    """It still waits for a pick, a roll or the GM's leave."""
    body: Mapped[AnyPrompt] = mapped_column(Document(AnyPrompt))
