"""The few statements that nearly every interaction runs.

SQLAlchemy's way to the driver takes several times as long as SQLite's own work, so on SQLite these
are compiled once and given to the driver directly. On PostgreSQL the trip to the server costs more.
"""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session, make_transient_to_detached
from sqlalchemy.orm.attributes import instance_state

from bot.db.base import Record
from bot.db.engine import OPTIONS

Row = TypeVar("Row", bound=Record)
Statement = Select[*tuple[Any, ...]] | Insert | Update
Values = Mapping[str, Any]

_SQLITE = SQLiteDialect_pysqlite(
    dbapi=sqlite3,
    json_serializer=OPTIONS["json_serializer"],
    json_deserializer=OPTIONS["json_deserializer"],
)


class Prepared:
    """Its rows are plain values. It takes no list for an IN, and no default that is a function."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}
        """By the names of the values given, which are an INSERT's columns."""

    def run(self, session: Session, values: Values) -> Sequence[Sequence[Any]]:
        connection = session.connection()
        if connection.dialect.name != "sqlite":
            result = connection.execute(self._statement, values)
            return result.all() if result.returns_rows else []
        if (names := tuple(values)) not in self._compiled:
            self._compiled[names] = _Compiled(self._statement, names)
        return self._compiled[names].run(connection.connection.cursor(), values)

    def number(self, session: Session, values: Values) -> int:
        """For one that answers with a single number."""
        [[number]] = self.run(session, values)
        return int(number)


def attached(session: Session, table: type[Row], values: Iterator[Any]) -> Row | None:
    """Take a table's columns from a row, and have the session hold them as if it had loaded them.

    None if an outer join found no record.
    """
    columns = dict(zip(_names(table), values, strict=False))
    if columns["id"] is None:
        return None
    row = table()
    vars(row).update(columns)
    make_transient_to_detached(row)
    key: Any = instance_state(row).key
    known: Row | None = session.identity_map.get(key)
    if known:
        return known
    session.add(row)
    return row


@cache
def _names(table: type[Record]) -> list[str]:
    return table.__table__.columns.keys()


class _Compiled:
    def __init__(self, statement: Statement, names: Sequence[str]) -> None:
        compiled: Any = statement.compile(dialect=_SQLITE, column_keys=names)
        binds = {name: compiled.binds[name] for name in compiled.positiontup}
        self._sql: str = compiled.string
        self._fixed = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._fixed |= {column.key: column.default.arg for column in compiled.insert_prefetch}
        self._writers: list[tuple[str, Callable[[Any], Any] | None]] = [
            (name, binds[name].type.dialect_impl(_SQLITE).bind_processor(_SQLITE))
            for name in compiled.positiontup
        ]
        self._readers = [
            column.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None)
            for column in statement.exported_columns
        ]

    def run(self, cursor: Any, values: Values) -> list[list[Any]]:  # noqa: ANN401
        values = {**self._fixed, **values}
        written = [write(values[name]) if write else values[name] for name, write in self._writers]
        try:
            cursor.execute(self._sql, written)
            rows = cursor.fetchall()
        except sqlite3.Error as error:
            raise DBAPIError.instance(self._sql, None, error, sqlite3.Error) from error
        return [
            [read(one) if read else one for read, one in zip(self._readers, row, strict=True)]
            for row in rows
        ]
