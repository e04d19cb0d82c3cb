"""Numbering the journal's entries: by campaign, and by channel outside one."""

from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import bindparam, func, insert, select
from sqlalchemy.orm import Session

from bot.core.events import Entry
from bot.core.tables import JournalRow
from bot.core.users import User
from bot.db.prepared import Prepared

_NEXT = select(func.coalesce(func.max(JournalRow.number), 0) + 1)
_NEXT_IN_CAMPAIGN = _NEXT.filter_by(campaign_id=bindparam("key"))
_NEXT_IN_CHANNEL = _NEXT.filter_by(campaign_id=None, channel_id=bindparam("key"))
_APPEND = insert(JournalRow).returning(JournalRow.number)
_APPEND_TO_CAMPAIGN = Prepared(_APPEND.values(number=_NEXT_IN_CAMPAIGN.scalar_subquery()))
_APPEND_TO_CHANNEL = Prepared(_APPEND.values(number=_NEXT_IN_CHANNEL.scalar_subquery()))
_NEXT_NUMBER = Prepared(_NEXT_IN_CAMPAIGN)


@dataclass(frozen=True)
class Recorded:
    entry: Entry
    channel_id: int

    @classmethod
    def of(cls, row: JournalRow) -> Self:
        return cls(entry_of(row), row.channel_id)


def next_number(session: Session, campaign_id: int) -> int:
    return _NEXT_NUMBER.number(session, {"key": campaign_id})


def append(session: Session, **columns: Any) -> int:  # noqa: ANN401
    """Returns the entry's number. It bypasses the ORM, whose flush costs more than the insert."""
    statement = _APPEND_TO_CAMPAIGN if columns["campaign_id"] else _APPEND_TO_CHANNEL
    columns["key"] = columns["campaign_id"] or columns["channel_id"]
    return statement.number(session, {"patches": [], **columns})


def entry_slot(number: int) -> str:
    return f"entry:{number}"


def entry_of(row: JournalRow) -> Entry:
    return Entry(
        number=row.number,
        user=User(id=row.user_id, name=row.user_name),
        at=row.at,
        secret=row.audience == "secret",
        voided_by=row.voided_by,
        void_reason=row.void_reason,
        event=row.event,
    )
