"""Attempts at Teleport's daily building."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import Base


class DailyRow(Base):
    """A person has one a day on all servers together, since the building is the same on each."""

    __tablename__ = "teleport_dailies"

    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    day: Mapped[int] = mapped_column(primary_key=True, index=True)
    """The date's ordinal, in UTC."""
    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id", ondelete="CASCADE"), index=True)
    hinted: Mapped[bool] = mapped_column(default=False)
    shared_at: Mapped[datetime | None]
