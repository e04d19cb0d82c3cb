"""The table of house rules."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import Base
from bot.db.columns import Document
from rules.kolmogorov.house import HouseRules


class HouseRulesRow(Base):
    """Apart from the campaign's row, which every interaction reads."""

    __tablename__ = "house_rules"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    )
    body: Mapped[HouseRules] = mapped_column(Document(HouseRules))
    proposed: Mapped[HouseRules] = mapped_column(Document(HouseRules))
    """An upload that waits for the GM to confirm it."""
