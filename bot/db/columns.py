"""Column types that read the same on every database."""

from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import JSON, DateTime, Dialect, TypeDecorator

FORMAT = 1


class Document(TypeDecorator[Any]):
    """A pydantic value as JSON, beside the version of the format that it was written in."""

    impl = JSON
    cache_ok = True

    def __init__(self, shape: Any) -> None:  # noqa: ANN401
        super().__init__()
        self.model = shape
        self.adapter: TypeAdapter[object] = TypeAdapter(shape)

    def process_bind_param(self, value: object, dialect: Dialect) -> dict[str, object]:
        return {"format": FORMAT, "body": value}  # The engine's serializer knows pydantic.

    def process_result_value(self, value: dict[str, object] | None, dialect: Dialect) -> object:
        if value is None:
            return None
        if value["format"] != FORMAT:
            raise ValueError(f"a record is in format {value['format']}; this code reads {FORMAT}")
        return self.adapter.validate_python(value["body"])


class Moment(TypeDecorator[datetime]):
    """An aware time. SQLite keeps no zone, so all are stored in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC).replace(tzinfo=None) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value else None
