"""The table of foes."""

from sqlalchemy import BigInteger, Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.common.tables import CampaignRecord
from bot.db.columns import Document
from rules.kolmogorov.sheets import Foe


class FoeRow(CampaignRecord):
    __tablename__ = "foes"
    __table_args__ = (Index(None, "campaign_id", "channel_id", "retired"),)

    channel_id: Mapped[int] = mapped_column(BigInteger)
    """Each scene has a field of its own."""
    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Foe] = mapped_column(Document(Foe))
