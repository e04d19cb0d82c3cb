"""What the tables of a campaign's records have in common, the game's among them."""

from typing import TYPE_CHECKING, Any, ClassVar

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bot.campaign.desks.stored import Presence
from bot.core.tables import TABLES
from bot.db.base import Record
from bot.db.columns import Document
from rules.core.reference import Reference


class CampaignRecord(Record):
    """Its id counts only within its campaign. So no id, however forged, reaches another
    campaign, and an exported campaign keeps all its ids wherever it is imported."""

    __abstract__ = True
    __table_args__: Any = ()
    edited_freely: ClassVar[bool] = False
    """It also changes without entries, so an undoing leaves it alone once it has moved on."""
    unique_by: ClassVar[tuple[str, ...]] = ()
    """An undoing cannot bring one back if another has taken its values in these columns."""

    campaign_id: Mapped[int] = mapped_column(
        ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True, sort_order=-3
    )
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, sort_order=-2)


class PlayerRecord(CampaignRecord):
    """One that belongs to a player, and makes them a member of the campaign."""

    __abstract__ = True

    user_id: Mapped[int] = mapped_column(BigInteger)
    user_name: Mapped[str]


class CharacterRecord(PlayerRecord):
    """A game adds the `body`: its sheet, which has a `name` and a `portrait`."""

    __abstract__ = True

    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    retired: Mapped[bool] = mapped_column(default=False)
    presence: Mapped[Presence] = mapped_column(Document(Presence), default=Presence())
    if TYPE_CHECKING:
        body: Mapped[Any]

    @property
    def reference(self) -> Reference:
        return Reference(kind="character", id=self.id, name=self.body.name)

    @property
    def chosen(self) -> int:
        """Of a player's several characters, the highest acts by default. Zero if never chosen."""
        return 0

    @property
    def played_by(self) -> int:
        """Who is pinged for the character: their player, or whoever has them on loan."""
        return self.presence.lent_to.id if self.presence.lent_to else self.user_id


def record_tables() -> dict[str, type[CampaignRecord]]:
    return {name: table for name, table in TABLES.items() if issubclass(table, CampaignRecord)}


def players_tables() -> list[type[PlayerRecord]]:
    return [table for table in TABLES.values() if issubclass(table, PlayerRecord)]
