"""The tables of hussars, mechs and drafts."""

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.common.tables import CampaignRecord, CharacterRecord, PlayerRecord
from bot.db.columns import Document
from bot.kolmogorov.sheets.stored import Draft
from rules.kolmogorov.sheets import Character, Mech


class CharacterRow(CharacterRecord):
    __tablename__ = "characters"

    body: Mapped[Character] = mapped_column(Document(Character))


class MechRow(CampaignRecord):
    __tablename__ = "mechs"

    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Mech] = mapped_column(Document(Mech))


class DraftRow(PlayerRecord):
    """A sheet in the builder. The approved one, if there is one, stays in play meanwhile."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("user_id", "campaign_id"),)
    edited_freely = True

    submitted_as: Mapped[int | None]
    """The number of its submission, while it waits for the GM."""
    body: Mapped[Draft] = mapped_column(Document(Draft))
