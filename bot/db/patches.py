"""What a journal entry changed, field by field, so that it can be undone.

Patches are gathered as the session flushes, so that no service can forget one. A body counts as
its separate fields (`body.traits`), which keeps actions on different ones independent.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from typing import Any, NotRequired, TypedDict, get_args

from pydantic import BaseModel
from pydantic_core import to_jsonable_python
from sqlalchemy import event, insert
from sqlalchemy.orm import Session, make_transient_to_detached
from sqlalchemy.orm.attributes import instance_state

from bot.db.base import Record
from bot.db.columns import Document
from bot.db.prepared import Prepared

Fields = dict[str, Any]
Undoable = Record

_BOOKKEEPING = {"campaign_id", "id", "version", "last_id", "rules"}


class Patch(TypedDict):
    """`before` is None for a record that was created, and `after` for one that was deleted.

    The entry's result depended on the fields in `read`, and on any that is the same in both.
    """

    table: str
    id: int
    before: Fields | None
    after: Fields | None
    read: NotRequired[list[str]]
    incidental: NotRequired[bool]
    """The entry did not need this record, and changed it only to keep it true."""
    erased: NotRequired[bool]
    """It held what somebody has had erased. Only its fields' names are left."""


class PatchingSession(Session):
    """A session that notes what it changes."""


def insert_whole(session: Session, row: Record) -> None:
    """`add` and `flush` in half their time, for a record that is given every column."""
    row.version = 1
    columns = {key: getattr(row, key) for key in row.__table__.columns.keys()}  # noqa: SIM118
    _insertion(type(row)).run(session, columns)
    make_transient_to_detached(row)
    session.add(row)
    _note_created(session, row)


@cache
def _insertion(table: type[Record]) -> Prepared:
    return Prepared(insert(table))


def take_patches(session: Session) -> list[Patch]:
    """The patches since the last call."""
    patches = list(session.info.pop("patches", {}).values())
    session.info.setdefault("taken", []).extend(patches)
    return patches


def drain_patches(session: Session) -> list[Patch]:
    """All since the last call, whether or not an entry took them."""
    session.flush()
    take_patches(session)
    taken: list[Patch] = session.info.pop("taken")
    return taken


def has_changes(session: Session) -> bool:
    """Whether anything has been noted since the last entry."""
    return bool(session.info.get("patches"))


def has_only_made(session: Session, table: type[Undoable]) -> bool:
    """Whether the one change since the last entry is a new record of that table."""
    changes = [one for one in session.info.get("patches", {}).values() if one["before"] != {}]
    return [(one["table"], one["before"]) for one in changes] == [(table.__tablename__, None)]


@contextmanager
def incidentally(session: Session) -> Iterator[None]:
    """Marks the patches of the records that are first touched within it."""
    known = set(session.info.get("patches", ()))
    yield
    session.flush()
    for key, patch in session.info.get("patches", {}).items():
        if key not in known:
            patch["incidental"] = True


@contextmanager
def tentatively(session: Session) -> Iterator[None]:
    """If it raises, what was done within it is rolled back, and its patches are forgotten."""
    session.flush()
    noted = {
        key: deepcopy(session.info[key]) for key in ("patches", "taken") if key in session.info
    }
    try:
        with session.begin_nested():
            yield
    except Exception:
        session.info.clear()
        session.info.update(noted)
        raise


def note_reading(session: Session, row: Undoable, *names: str) -> None:
    """Record that the entry relies on a record's being there, and on some of its fields.

    `body.spent.ammo` names one key of a field.
    """
    _note(session, row, {}, {})
    patch: Patch = session.info["patches"][row.__tablename__, row.id]
    if names:
        patch["read"] = sorted({*patch.get("read", ()), *names})


def fields_of(row: Undoable, *, as_loaded: bool = False) -> Fields:
    fields: Fields = {}
    for column in instance_state(row).attrs:
        if column.key in _BOOKKEEPING:
            continue
        was = column.history.deleted if as_loaded else ()
        value = to_jsonable_python(was[0] if was else column.value)
        if isinstance(value, dict):
            fields.update({f"{column.key}.{name}": part for name, part in value.items()})
        else:
            fields[column.key] = value
    return fields


@cache
def marks_of(table: type[Undoable]) -> dict[str, list[object]]:
    """What the models of a table's documents declare of each field, by its name in a patch."""
    return {
        f"{key}.{name}": [*info.metadata, *_within(info.annotation)]
        for key, column in table.__table__.columns.items()
        if isinstance(column.type, Document)
        for model in _within(column.type.model)
        if isinstance(model, type) and issubclass(model, BaseModel)
        for name, info in model.model_fields.items()
    }


def _within(annotation: object) -> list[object]:
    """With the `models` of a family, to which several games add their own."""
    parts = (*get_args(annotation), *getattr(annotation, "models", ()))
    return [annotation, *(one for part in parts for one in _within(part))]


def columns_of(table: type[Undoable], fields: Fields) -> dict[str, Any]:
    """The reverse of `fields_of`."""
    columns: dict[str, Any] = {}
    for path, value in fields.items():
        column, dot, name = path.partition(".")
        if dot:
            columns.setdefault(column, {})[name] = value
        else:
            columns[column] = value
    for key, stored in table.__table__.columns.items():
        if isinstance(stored.type, Document):
            columns[key] = stored.type.adapter.validate_python(columns[key])
    return columns


@event.listens_for(PatchingSession, "before_flush")
def _note_changed(session: Session, *_: object) -> None:
    for row in session.deleted:
        if isinstance(row, Undoable):
            _note(session, row, fields_of(row, as_loaded=True), None)
    for row in session.dirty:
        if isinstance(row, Undoable) and session.is_modified(row):
            before, after = fields_of(row, as_loaded=True), fields_of(row)
            changed = [name for name in after if before.get(name) != after[name]]
            _note(session, row, {n: before[n] for n in changed}, {n: after[n] for n in changed})


@event.listens_for(PatchingSession, "pending_to_persistent")
def _note_created(session: Session, row: object) -> None:
    if isinstance(row, Undoable):
        _note(session, row, None, {})
        # The session's own reference is weak, and a new record is usually asked for again at once.
        session.info.setdefault("created", []).append(row)


def _note(session: Session, row: Undoable, before: Fields | None, after: Fields | None) -> None:
    patches = session.info.setdefault("patches", {})
    new = Patch(table=row.__tablename__, id=row.id, before=before, after=after)
    patch: Patch = patches.setdefault((new["table"], row.id), new)
    if patch is not new and patch["before"] is not None:
        patch["before"] = {**(before or {}), **patch["before"]}
        patch["after"] = None if after is None else {**(patch["after"] or {}), **after}
