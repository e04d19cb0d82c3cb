"""The tables of the minigames. None is a `Record`, so the journal never sees them."""

from datetime import datetime

from sqlalchemy import BigInteger, Connection, ForeignKey, Index, String, delete, event, insert
from sqlalchemy.orm import Mapped, mapped_column
from sqlalchemy.orm.attributes import get_history

from bot.db.base import NO_ID_REUSE, Base
from bot.db.columns import Document
from bot.games.common.stored import Match, Phase
from rules.core.model import Model


class MatchRow(Base):
    __tablename__ = "matches"
    __table_args__ = (Index(None, "guild_id", "phase"), NO_ID_REUSE)

    id: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(default=0)
    shown: Mapped[int] = mapped_column(default=0)
    """The version on the newest card in the channel. Moves on a private page run ahead of it."""
    guild_id: Mapped[int] = mapped_column(BigInteger)
    channel_id: Mapped[int] = mapped_column(BigInteger)
    parent_id: Mapped[int | None] = mapped_column(BigInteger)
    game: Mapped[str] = mapped_column(String(32))
    phase: Mapped[Phase] = mapped_column(String(16))
    seed: Mapped[str] = mapped_column(String(32))
    """The secret behind all its chance. It is outside the body so that no letter can carry it."""
    deadline: Mapped[datetime | None] = mapped_column(index=True)
    """When it is next looked at: for a reminder, somebody's return, or the end of the turn."""
    body: Mapped[Match] = mapped_column(Document(Match))

    @property
    def link(self) -> str:
        """To its newest card, or failing that its channel."""
        card = self.body.card
        where = f"{card.channel_id}/{card.message_id}" if card else self.channel_id
        return f"https://discord.com/channels/{self.guild_id}/{where}"


class ParticipantRow(Base):
    """An index of the people whom a match's body names. It follows the body by itself."""

    __tablename__ = "participants"

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, index=True)


@event.listens_for(MatchRow, "after_insert")
@event.listens_for(MatchRow, "after_update")
def _index_participants(_: object, connection: Connection, row: MatchRow) -> None:
    def named(match: Match) -> set[int]:
        return {user.id for user in (match.host, *match.people)}

    new, _same, old = get_history(row, "body")
    if new and not (old and named(old[0]) == named(row.body)):
        connection.execute(delete(ParticipantRow).filter_by(match_id=row.id))
        people = [{"match_id": row.id, "user_id": user} for user in named(row.body)]
        connection.execute(insert(ParticipantRow), people)


class ResultRow(Base):
    """How a match ended for one person."""

    __tablename__ = "results"
    __table_args__ = (Index(None, "guild_id", "game"),)

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, index=True)
    user_name: Mapped[str]
    guild_id: Mapped[int] = mapped_column(BigInteger)
    game: Mapped[str] = mapped_column(String(32))
    at: Mapped[datetime]
    won: Mapped[bool]
    score: Mapped[int]
    ranked: Mapped[bool]


class ChannelRules(Model):
    allowed: bool = True
    """In a channel that has no rule of its own."""
    channels: dict[int, bool] = {}  # noqa: RUF012 - pydantic copies a default
    absent: dict[int, datetime] = {}  # noqa: RUF012
    """Who is away from the server's matches, and until when. A new match starts from this."""


class GameChannelsRow(Base):
    __tablename__ = "game_channels"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    body: Mapped[ChannelRules] = mapped_column(Document(ChannelRules))
