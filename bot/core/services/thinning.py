"""Deleting a campaign a little at a time, since other writers wait for each transaction."""

from sqlalchemy import Table, delete, select, tuple_
from sqlalchemy.orm import Session

from bot.core.tables import LongJobRow, PictureRow
from bot.db.base import Base

_AT_ONCE, _PICTURES_AT_ONCE = 500, 20


def tables() -> list[Table]:
    """Those that hold a campaign's rows."""
    found = (one for one in Base.metadata.sorted_tables if one is not LongJobRow.__table__)
    return [table for table in found if "campaign_id" in table.c]


def thin_out(session: Session, table: Table, campaign_id: int) -> bool:
    """Returns whether there may be more."""
    count = _PICTURES_AT_ONCE if table is PictureRow.__table__ else _AT_ONCE
    some = select(*table.primary_key).filter_by(campaign_id=campaign_id).limit(count)
    gone = delete(table).where(tuple_(*table.primary_key).in_(some))
    return session.connection().execute(gone).rowcount == count
