"""Room on the disk for what is too long to hold in memory."""

import io
import pickle
import time
from array import array
from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, Any, Generic, NamedTuple, Protocol, TypeVar

MAX_BYTES = 10 * 1024 * 1024
"""The most that Discord lets the bot attach."""

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Series(Protocol[T_co]):
    """A list, or one that is spooled."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T_co]: ...
    def __getitem__(self, at: int, /) -> T_co: ...


class Saved(NamedTuple):
    name: str
    file: IO[bytes]

    @property
    def size(self) -> int:
        return self.file.seek(0, io.SEEK_END)

    def read(self) -> bytes:
        self.file.seek(0)
        return self.file.read()


class Spooled(Generic[T]):
    """A list whose items wait in a file, which other lists may share."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._places = file, array("q")

    def append(self, item: T) -> None:
        _give_way(len(self))
        self._places.append(self._file.seek(0, io.SEEK_END))
        pickle.dump(item, self._file, pickle.HIGHEST_PROTOCOL)

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: int) -> T:
        _give_way(at)
        self._file.seek(self._places[at])
        item: T = pickle.load(self._file)
        return item

    def __iter__(self) -> Iterator[T]:
        return map(self.__getitem__, range(len(self)))


def _give_way(at: int) -> None:
    """Each quick read lets go of the interpreter and takes it back before another thread wakes.

    That counts as the other's turn, so with no real pause a reply could wait for seconds.
    """
    if at % 4 == 0:
        time.sleep(1e-5)


class Spool(ExitStack):
    """Its files have no names, so not even a crash leaves a campaign's secrets lying about."""

    def __init__(self, *, on_disk: bool = True) -> None:
        super().__init__()
        self._on_disk = on_disk
        self._shared: IO[bytes] | None = None

    def file(self) -> IO[bytes]:
        return self.enter_context(TemporaryFile()) if self._on_disk else io.BytesIO()

    def series(self) -> Spooled[Any]:
        self._shared = self._shared or self.file()
        return Spooled(self._shared)


def numbered(name: str, files: list[IO[bytes]]) -> list[Saved]:
    """One file has the name, and several are `name-1-of-3.zip` and so on."""
    (stem, _, ending), count = name.rpartition("."), len(files)
    marks = [f"-{at + 1:0{len(str(count))}}-of-{count}" for at in range(count)]
    names = (f"{stem}{mark if count > 1 else ''}.{ending}" for mark in marks)
    return [*map(Saved, names, files)]
