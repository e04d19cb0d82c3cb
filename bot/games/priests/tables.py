"""The tables of the AD&D priests. None is a `Record`, so the journal never sees them."""

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from bot.db.base import NO_ID_REUSE, Base
from bot.db.columns import Document
from rules.adnd.content import Faith
from rules.adnd.priest import Priest
from rules.adnd.world import World
from rules.core.model import Model


class Owned(Base):
    """Something that one person has made on one server."""

    __abstract__ = True
    __table_args__ = NO_ID_REUSE

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    guild_id: Mapped[int] = mapped_column(BigInteger, index=True, sort_order=-1)
    user_id: Mapped[int] = mapped_column(BigInteger, index=True, sort_order=-1)
    user_name: Mapped[str] = mapped_column(sort_order=-1)


class PriestRow(Owned):
    __tablename__ = "priests"

    version: Mapped[int] = mapped_column(default=0)
    in_play: Mapped[bool] = mapped_column(default=False)
    """The one of its owner's that `/priest` acts on."""
    in_circle: Mapped[bool] = mapped_column(default=False)
    body: Mapped[Priest] = mapped_column(Document(Priest))

    def write(self, priest: Priest) -> None:
        if priest != self.body:
            self.body, self.version = priest, self.version + 1


class FaithVersions(Model):
    draft: Faith
    founded: Faith | None = None
    """What new priests follow, while the founder works on the draft."""


class FaithRow(Owned):
    __tablename__ = "faiths"

    body: Mapped[FaithVersions] = mapped_column(Document(FaithVersions))


class CircleRow(Base):
    __tablename__ = "circles"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    body: Mapped[World] = mapped_column(Document(World))
    """Without the players' sheets, which are in `priests`."""
