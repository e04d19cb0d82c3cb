"""The table of erasures that are under way."""

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.records.stored.traces import Traces
from bot.db.base import Base
from bot.db.columns import Document


class ErasureRow(Base):
    """Once some of a person's entries are blank, what else was theirs can be told only by this."""

    __tablename__ = "erasures"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, index=True)
    body: Mapped[Traces] = mapped_column(Document(Traces))
