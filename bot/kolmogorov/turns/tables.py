"""The table of GMs' drafts."""

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import Base
from bot.db.columns import Document
from bot.kolmogorov.turns.stored import RoundDraft


class RoundDraftRow(Base):
    """One GM's, for one scene. It has not happened yet, so no undoing or export touches it."""

    __tablename__ = "round_drafts"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True
    )
    scene_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, index=True)
    body: Mapped[RoundDraft] = mapped_column(Document(RoundDraft))
