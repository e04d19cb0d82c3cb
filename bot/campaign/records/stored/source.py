"""An export as it is read: its short tables at once, and its long ones a batch at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import IO, NamedTuple

from pydantic import AliasPath, BaseModel, Field, ValidationError
from pydantic_core import from_json, to_json

from bot.campaign.records.stored.archive import Archive, ArchivedRow, parse, read
from bot.core.parts import Part, is_packed
from bot.core.spool import MAX_BYTES
from rules.core.files import decode, version_refusal
from rules.core.model import Label
from rules.core.refusal import Refusal

HEAD = "campaign"
"""In a part, the one row that has whatever is in no table."""
MOST_PARTS = 50
"""That Discord may bring. The command line takes any number."""
_LONGEST_HEAD = 32 << 20  # With the short tables: some 50,000 scenes.
_BATCH_ROWS, _BATCH_BYTES = 100, 1 << 20

Lines = Iterator[tuple[ArchivedRow, int]]
"""Each row with its length in the file."""


class Batch(NamedTuple):
    table: str
    start: int
    rows: list[ArchivedRow]


@dataclass(frozen=True)
class Source:
    head: Archive
    """Its long tables are empty."""
    total: int
    """Of the rows in all tables."""
    _long: Callable[[str], Lines]

    def rows(self, table: str) -> Lines:
        if self.head.row_type(table).long:
            return self._long(table)
        return ((row, 0) for row in getattr(self.head, table) or ())

    def batches(self) -> Iterator[Batch]:
        for table in self.head.tables():
            batch, size = Batch(table, 0, []), 0
            for row, length in self.rows(table):
                batch.rows.append(row)
                size += length
                if len(batch.rows) == _BATCH_ROWS or size > _BATCH_BYTES:
                    yield batch
                    batch, size = Batch(table, batch.start + len(batch.rows), []), 0
            if batch.rows:
                yield batch


def source_of(files: Sequence[IO[bytes]], shapes: Callable[[str], type[Archive]]) -> Source:
    """From all the parts of an export, in any order; or from the one JSON file of an early one."""
    if len(files) == 1 and not is_packed(files[0]):
        files[0].seek(0)
        data = files[0].read(MAX_BYTES + 1)
        return whole(read(data, shapes(_game_in(data))))
    parts = _in_order([part_of(file) for file in files])
    shape = shapes(_game_in(next(_lines(parts, HEAD), b"")))
    listed = {table for part in parts for table in part.label.rows}
    for unknown in sorted(listed - {HEAD, *shape.tables()}):
        raise Refusal("archive-damaged", field=unknown)

    def long(table: str) -> Lines:
        kind = shape.row_type(table)
        for at, line in enumerate(_lines(parts, table)):
            try:
                yield kind.model_validate_json(line), len(line)
            except ValidationError as error:
                field = ".".join(map(str, (table, at, *error.errors()[0]["loc"])))
                raise Refusal("archive-damaged", field=field) from None

    total = sum(count for part in parts for count in part.label.rows.values())
    return Source(parse(_head(parts, shape), shape), total, long)


def whole(archive: Archive) -> Source:
    long = [name for name in archive.tables() if archive.row_type(name).long]
    total = sum(len(getattr(archive, name) or ()) for name in archive.tables())
    head = archive.but(npcs=archive.known_npcs(), **{name: [] for name in long})
    return Source(head, total, lambda table: ((row, 0) for row in getattr(archive, table)))


def part_of(file: IO[bytes]) -> Part:
    if not is_packed(file):
        raise Refusal("archive-other-file")
    part, fields = Part(file), Archive.model_fields
    label, version = part.label, fields["version"].default
    if label.format != fields["format"].default:
        raise Refusal("archive-other-file")
    if label.version != version:
        raise version_refusal(label.version, version)
    if label.part > label.parts:
        raise Refusal("archive-damaged", field="part")
    return part


def missing(present: Iterable[int], count: int) -> list[int]:
    return sorted(set(range(1, count + 1)).difference(present))


class _Played(BaseModel):
    game: Label = Field(default="", validation_alias=AliasPath(HEAD, "game"))


def _game_in(head: bytes) -> str:
    """Whatever is wrong with the file is told when it is read as that game's."""
    try:
        return _Played.model_validate_json(decode(head)).game
    except (ValidationError, Refusal):
        return ""


def _in_order(parts: list[Part]) -> list[Part]:
    if len({(one.label.export, one.label.parts) for one in parts}) > 1:
        raise Refusal("archive-mixed")
    by_number, count = {one.label.part: one for one in parts}, parts[0].label.parts
    if lacking := missing(by_number, count):
        raise Refusal("archive-incomplete", missing=lacking[:MOST_PARTS], count=count)
    return [by_number[number] for number in sorted(by_number)]


def _lines(parts: list[Part], table: str) -> Iterator[bytes]:
    return (line for part in parts for line in part.lines(table))


def _head(parts: list[Part], shape: type[Archive]) -> bytes:
    """As the JSON of an archive."""
    tables, size = dict[str, list[object]](), 0
    for table in (HEAD, *shape.tables()):
        rows = tables[table] = []
        for line in () if table != HEAD and shape.row_type(table).long else _lines(parts, table):
            if (size := size + len(line)) > _LONGEST_HEAD:
                raise Refusal("archive-unpacks-large", megabytes=_LONGEST_HEAD >> 20)
            try:
                rows.append(from_json(line))
            except ValueError:
                raise Refusal("archive-damaged", field=f"{table}.{len(rows)}") from None
    match tables.pop(HEAD):
        case [dict() as fields]:
            return to_json(fields | tables)
    raise Refusal("archive-damaged", field=HEAD)
