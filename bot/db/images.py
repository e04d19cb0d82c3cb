"""Before-images: how each record looked before a journal entry changed it.

They are gathered as the session flushes, so that no service can forget one.
"""

from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import event, inspect
from sqlalchemy.orm import Session

from bot.db.base import Record
from bot.db.columns import FORMAT

Image = dict[str, Any]


class ImagingSession(Session):
    """A session that notes the first state of every record that it writes."""


def take_images(session: Session) -> list[Image]:
    """The images since the last call. `row` is None for a record that did not exist."""
    return list(session.info.pop("images", {}).values())


@event.listens_for(ImagingSession, "before_flush")
def _note_changed(session: Session, *_: object) -> None:
    for row in (*session.dirty, *session.deleted):
        if isinstance(row, Record) and (row in session.deleted or session.is_modified(row)):
            columns = {
                column.key: next(iter(column.history.deleted or column.history.unchanged), None)
                for column in inspect(row).attrs
            }
            _note(session, row, to_jsonable_python(columns))


@event.listens_for(ImagingSession, "pending_to_persistent")
def _note_created(session: Session, row: object) -> None:
    if isinstance(row, Record):
        _note(session, row, None)


def _note(session: Session, row: Record, columns: dict[str, Any] | None) -> None:
    image = {"table": row.__tablename__, "id": row.id, "format": FORMAT, "row": columns}
    session.info.setdefault("images", {}).setdefault((row.__tablename__, row.id), image)
