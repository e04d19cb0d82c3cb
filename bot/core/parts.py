"""Tables of any length as ZIP files that Discord will carry.

Each part has a file of JSON lines for each table, or for its share of one, and `part.json`, which
says which part of what it is and how many rows it holds.
"""

import codecs
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PureWindowsPath
from secrets import token_hex
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, is_zipfile

from pydantic import BaseModel, Field, ValidationError

from bot.core.spool import MAX_BYTES, Spool
from rules.core.refusal import Refusal

MAX_UNPACKED = 100 << 20
"""Of one part. Stories unpack to about half of that, and another part begins before it."""
LONGEST_ROW = 16 << 20
_SLACK = 256 << 10  # For what the compressor has not yet written, the label and the directory.
_LABEL = "part.json"
_LONGEST_LABEL = 1 << 16
_UNPACKED = (_LABEL, ".jsonl", ".rar", ".7z", ".tar", ".gz")


class Label(BaseModel):
    format: str
    version: object
    export: Annotated[str, Field(max_length=64)]
    """The same in all the parts that were made together."""
    part: Annotated[int, Field(gt=0)]
    parts: Annotated[int, Field(gt=0, lt=10_000)]
    rows: dict[str, int]


def pack(
    spool: Spool, rows: Iterable[tuple[str, bytes]], tables: Iterable[str], kind: str, version: int
) -> list[IO[bytes]]:
    """`rows` are a table's name and a line of JSON, table by table."""
    waiting, made = iter(rows), []
    row = next(waiting, None)
    while row:
        file, counts = spool.file(), Counter[str]()
        with ZipFile(file, "w", ZIP_DEFLATED) as part:
            row = _fill(part, file, row, waiting, counts)
        made.append((file, counts))
    export, empty = token_hex(8), dict.fromkeys(tables, 0)
    for number, (file, counts) in enumerate(made, 1):
        label = Label(
            format=kind,
            version=version,
            export=export,
            part=number,
            parts=len(made),
            rows=empty | counts,
        )
        with ZipFile(file, "a", ZIP_DEFLATED) as part:
            part.writestr(_LABEL, label.model_dump_json(indent=2))
    return [file for file, _ in made]


def _fill(
    part: ZipFile,
    file: IO[bytes],
    row: tuple[str, bytes] | None,
    waiting: Iterator[tuple[str, bytes]],
    counts: Counter[str],
) -> tuple[str, bytes] | None:
    """Returns the first row for which it has no room."""
    unpacked = 0
    while row:
        table = row[0]
        with part.open(f"{table}.jsonl", "w") as lines:
            while row and row[0] == table:
                line = row[1] + b"\n"
                unpacked += len(line)
                room = min(MAX_BYTES - file.tell() - len(line), MAX_UNPACKED - unpacked)
                if counts and room < _SLACK:
                    return row
                lines.write(line)
                counts[table] += 1
                row = next(waiting, None)
    return None


def is_packed(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(2) == b"PK"


def check_file(name: str, file: IO[bytes]) -> None:
    """For what befalls a part between its download and its return."""
    if not is_packed(file):
        if name.lower().endswith(_UNPACKED):
            raise Refusal("archive-repacked")
        return
    with _unbroken():
        whole = is_zipfile(file)
    if not whole:
        raise Refusal("archive-cut-short", name=name)


class Part:
    """One may have been unpacked and packed again, as some browsers make people do."""

    def __init__(self, file: IO[bytes]) -> None:
        with _unbroken():
            self._zip = ZipFile(file)
            listed = self._zip.infolist()
            # `zipfile` reads no more than is declared, and no more at once, for these two methods.
            if sum(one.file_size for one in listed) > MAX_UNPACKED:
                raise Refusal("archive-unpacks-large", megabytes=MAX_UNPACKED >> 20)
            if any(one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in listed):
                raise Refusal("archive-not-json")
            # Windows PowerShell parts the names with backslashes, and this reads both kinds.
            names = [PureWindowsPath(one.filename).name for one in listed]
            labels = names.count(_LABEL)
            if labels > 1 or (not labels and any(one.lower().endswith(".zip") for one in names)):
                raise Refusal("archive-repacked")
            self._members = dict(zip(names, listed, strict=True))
            try:
                with self._zip.open(self._members[_LABEL]) as opened:
                    written = opened.read(_LONGEST_LABEL).removeprefix(codecs.BOM_UTF8)
                self.label = Label.model_validate_json(written)
            except (KeyError, ValidationError):
                raise Refusal("archive-other-file") from None

    def lines(self, table: str) -> Iterator[bytes]:
        count = 0
        if member := self._members.get(f"{table}.jsonl"):
            with _unbroken(), self._zip.open(member) as opened:
                while line := opened.readline(LONGEST_ROW):
                    if line := line.removeprefix(codecs.BOM_UTF8).strip():
                        count += 1
                        yield line
        if count != self.label.rows.get(table, 0):
            raise Refusal("archive-damaged", field=table)


@contextmanager
def _unbroken() -> Iterator[None]:
    try:
        yield
    # RuntimeError is for a password, and the last two for a directory that points nowhere.
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("archive-not-json") from None
