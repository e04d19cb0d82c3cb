"""The tables of foes: on a field, kept, and waiting in encounters."""

from sqlalchemy import BigInteger, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.common.tables import CampaignRecord
from bot.db.columns import Document
from bot.kolmogorov.fights.stored import Encounter, KeptFoe
from rules.kolmogorov.sheets import Foe


class FoeRow(CampaignRecord):
    __tablename__ = "foes"
    __table_args__ = (Index(None, "campaign_id", "channel_id", "retired"),)

    channel_id: Mapped[int] = mapped_column(BigInteger)
    """Each scene has a field of its own."""
    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Foe] = mapped_column(Document(Foe))


class KeptFoeRow(CampaignRecord):
    """A foe that the campaign knows by name, between its scenes."""

    __tablename__ = "kept_foes"
    __table_args__ = (UniqueConstraint("campaign_id", "key"),)
    unique_by = ("key",)

    key: Mapped[str]
    """Its name, folded."""
    body: Mapped[KeptFoe] = mapped_column(Document(KeptFoe))


class EncounterRow(CampaignRecord):
    """Foes that a GM has made ready, unseen."""

    __tablename__ = "encounters"

    body: Mapped[Encounter] = mapped_column(Document(Encounter))
