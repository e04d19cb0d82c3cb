"""The table of posts."""

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.posts.stored import Clipping, Post
from bot.db.base import NO_ID_REUSE, Base
from bot.db.columns import Document


class PostRow(Base):
    """Words that changed nothing in the game, so they have no number and cannot be undone."""

    __tablename__ = "posts"
    __table_args__ = (
        Index(None, "campaign_id", "after"),
        Index(None, "campaign_id", "channel_id", "after"),
        NO_ID_REUSE,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    campaign_id: Mapped[int] = mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"))
    channel_id: Mapped[int] = mapped_column(BigInteger)
    after: Mapped[int]
    """The number of the last entry before it."""
    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    character_id: Mapped[int | None]
    body: Mapped[Post] = mapped_column(Document(Post))


class ClippingRow(Base):
    """The message whose menu a person last opened. Discord shows its words only at that moment."""

    __tablename__ = "clippings"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, index=True)
    body: Mapped[Clipping] = mapped_column(Document(Clipping))
