"""The tables of Kolmogorov World."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import NO_ID_REUSE, Base, Record
from bot.db.columns import Document
from bot.messages.prompts import AnyPrompt
from bot.messages.table import Campaign, Clock, Draft, Post, Presence, Scene
from rules.core.model import Model
from rules.kolmogorov.house import HouseRules
from rules.kolmogorov.sheets import Character, Foe, Mech


class CampaignRow(Record):
    __tablename__ = "campaigns"

    guild_id: Mapped[int] = mapped_column(BigInteger, index=True)
    channel_id: Mapped[int] = mapped_column(BigInteger, unique=True)
    home_id: Mapped[int] = mapped_column(BigInteger)
    """Where its notices go: the channel, or in a forum the post that it was started from."""
    last_id: Mapped[int] = mapped_column(default=0)
    """The last id given to one of its records."""
    undo_floor: Mapped[int] = mapped_column(default=0)
    """Entries up to this number have no patches, and cannot be undone."""
    rules: Mapped[str] = mapped_column(String(32), default="")
    """A digest of its house rules, if it has any."""
    body: Mapped[Campaign] = mapped_column(Document(Campaign))


class HouseRulesRow(Base):
    """Apart from the campaign's row, which every interaction reads."""

    __tablename__ = "house_rules"

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    )
    body: Mapped[HouseRules] = mapped_column(Document(HouseRules))
    proposed: Mapped[HouseRules] = mapped_column(Document(HouseRules))
    """An upload that waits for the GM to confirm it."""


class CampaignRecord(Record):
    """Its id counts only within its campaign. So no id, however forged, reaches another
    campaign, and an exported campaign keeps all its ids wherever it is imported."""

    __abstract__ = True
    __table_args__: Any = ()

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True, sort_order=-3
    )
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, sort_order=-2)


class CharacterRow(CampaignRecord):
    __tablename__ = "characters"

    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    user_name: Mapped[str]
    retired: Mapped[bool] = mapped_column(default=False)
    presence: Mapped[Presence] = mapped_column(Document(Presence), default=Presence())
    body: Mapped[Character] = mapped_column(Document(Character))

    @property
    def played_by(self) -> int:
        """Who is pinged for the character: their player, or whoever has them on loan."""
        return self.presence.lent_to.id if self.presence.lent_to else self.user_id


class MechRow(CampaignRecord):
    __tablename__ = "mechs"

    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Mech] = mapped_column(Document(Mech))


class FoeRow(CampaignRecord):
    __tablename__ = "foes"
    __table_args__ = (Index(None, "campaign_id", "channel_id", "retired"),)

    channel_id: Mapped[int] = mapped_column(BigInteger)
    """Each scene has a field of its own."""
    retired: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Foe] = mapped_column(Document(Foe))


class DraftRow(CampaignRecord):
    """A sheet in the builder. The approved one, if there is one, stays in play meanwhile."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("user_id", "campaign_id"),)

    user_id: Mapped[int] = mapped_column(BigInteger)
    user_name: Mapped[str]
    submitted_as: Mapped[int | None]
    """The number of its submission, while it waits for the GM."""
    body: Mapped[Draft] = mapped_column(Document(Draft))


class SceneRow(CampaignRecord):
    __tablename__ = "scenes"

    thread_id: Mapped[int] = mapped_column(BigInteger, unique=True)
    open: Mapped[bool] = mapped_column(default=True)
    body: Mapped[Scene] = mapped_column(Document(Scene))


class ClockRow(CampaignRecord):
    __tablename__ = "clocks"

    body: Mapped[Clock] = mapped_column(Document(Clock))


class PromptRow(CampaignRecord):
    """Its id is the number of the entry that opened it."""

    __tablename__ = "prompts"
    __table_args__ = (
        Index(None, "campaign_id", "pending"),
        Index(None, "campaign_id", "character_id", "id"),
    )

    channel_id: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str] = mapped_column(String(16))
    character_id: Mapped[int | None]
    """Who made the move; a hit may fall on several, so other kinds leave it empty."""
    pending: Mapped[bool]
    """It still waits for a pick, a roll or the GM's leave."""
    body: Mapped[AnyPrompt] = mapped_column(Document(AnyPrompt))


RECORD_TABLES = {table.__tablename__: table for table in CampaignRecord.__subclasses__()}


class PostRow(Base):
    """Words that changed nothing in the game, so they have no number and cannot be undone."""

    __tablename__ = "posts"
    __table_args__ = (Index(None, "campaign_id", "after"), NO_ID_REUSE)

    id: Mapped[int] = mapped_column(primary_key=True)
    campaign_id: Mapped[int] = mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"))
    channel_id: Mapped[int] = mapped_column(BigInteger)
    after: Mapped[int]
    """The number of the last entry before it."""
    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    character_id: Mapped[int | None]
    body: Mapped[Post] = mapped_column(Document(Post))


class Upkeep(Model):
    """What has been done for a scene, so that nothing is done twice."""

    since: int = 0
    board: str = ""
    """A digest of the board as last drawn."""
    told: tuple[tuple[int, str], ...] = ()
    """Who was nudged about what. It outlasts a round, since an undoing can bring one back."""
    nudged: tuple[int, ...] = ()
    gm_told: tuple[str, ...] = ()
    """These two are read from older databases, and moved into `told`."""
    hushed_until: datetime | None = None
    """A post has just been deleted, and a proxy bot may be about to repost it."""
    closed: datetime | None = None
    closing: tuple[int, str] | None = None
    """A GM and their closing post, while they are asked about the scene's loose ends."""


class UpkeepRow(Base):
    """When a scene next needs looking after. It is kept apart so that no undo reverts it."""

    __tablename__ = "upkeep"

    thread_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), index=True
    )
    due_at: Mapped[datetime] = mapped_column(index=True)
    body: Mapped[Upkeep] = mapped_column(Document(Upkeep), default=Upkeep())
