"""The tables of the codex's pages, and of players' own notes."""

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.codex.stored import Heading, Page
from bot.campaign.common.tables import CampaignRecord, PlayerRecord
from bot.db.columns import Document


class PageRow(CampaignRecord):
    """Titles may repeat, or a refusal would tell a player of a secret page."""

    __tablename__ = "pages"

    head: Mapped[Heading] = mapped_column(Document(Heading))
    body: Mapped[Page] = mapped_column(Document(Page))


class NoteRow(PlayerRecord):
    """A page that only its writer reads. It changes nothing in the game, so it has no entries."""

    __tablename__ = "notes"

    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    head: Mapped[Heading] = mapped_column(Document(Heading))
    body: Mapped[Page] = mapped_column(Document(Page))
