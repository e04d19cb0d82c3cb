"""The table of what is owned."""

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.common.tables import CampaignRecord
from bot.campaign.items.stored import Holding
from bot.db.columns import Document


class HoldingRow(CampaignRecord):
    """One owner's stock of one thing. It outlasts its last one, so that an undoing finds it."""

    __tablename__ = "holdings"
    __table_args__ = (UniqueConstraint("campaign_id", "owner", "key"),)
    unique_by = ("owner", "key")

    owner: Mapped[int]
    """A character's id, or 0 for the party."""
    key: Mapped[str]
    count: Mapped[int]
    """A character's gear is counted on their sheet instead, where the rules read it."""
    body: Mapped[Holding] = mapped_column(Document(Holding))
