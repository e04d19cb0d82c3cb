"""Sharing a chronicle's chapters out among volumes, each of which Discord will carry."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import IO, ClassVar, NamedTuple

from bot.campaign.records.cards import passages
from bot.campaign.records.cards.passages import Passage
from bot.campaign.records.views import Chronicle
from bot.core.cards.speech import Speech
from bot.core.copies import Copy
from bot.core.spool import MAX_BYTES, Spool, Spooled

ROOM = MAX_BYTES - (256 << 10)
"""For a volume's chapters. The rest is for its title page and its styles."""
_HEADING = 3000  # Bytes enough for a chapter's title, wherever that is repeated.


class Leaf(NamedTuple):
    """A passage as it will stand in the file."""

    text: bytes
    weight: int
    needs: tuple[str, ...] = ()
    """The names of pictures that its volume holds apart from it, once."""


@dataclass
class Run:
    """A chapter, or as much of one as is in this volume."""

    title: str
    date: str
    leaves: Spooled[Leaf]


@dataclass
class Volume:
    number: int
    count: int = 1
    runs: list[Run] = field(default_factory=list)
    needs: dict[str, None] = field(default_factory=dict)
    weight: int = 0


class Binding(ABC):
    """One kind of file."""

    has_cast_at_back: ClassVar[bool] = True

    def __init__(self, t: Speech, view: Chronicle) -> None:
        self.t, self.view = t, view
        self._places: dict[str, int] = {}
        self._sizes: dict[str, int] = {}
        self._shown: set[str] = set()
        self.portraits: dict[str, str] = {}
        """Their names, by their links."""
        for at, copy in enumerate(view.pictures):
            self._places[copy.name], self._sizes[copy.name] = at, len(copy.data)
            self.portraits |= {copy.link: copy.name} if copy.link else {}

    @abstractmethod
    def leaf(self, passage: Passage) -> Leaf: ...

    @abstractmethod
    def write(self, file: IO[bytes], volume: Volume) -> None: ...

    def weight_of(self, name: str) -> int:
        """In Base64, with room for whatever refers to it."""
        return self._sizes[name] * 4 // 3 + 500

    def copy(self, name: str) -> Copy:
        return self.view.pictures[self._places[name]]

    def unshown(self, name: str) -> Copy | None:
        """Each is shown once, or an edited export could make a book of any size."""
        if name in self._shown or name not in self._places or self.weight_of(name) > ROOM // 2:
            return None
        self._shown.add(name)
        return self.copy(name)

    def subtitles(self, volume: Volume) -> list[str]:
        number = self.t.plain("chronicle.volume", number=volume.number, count=volume.count)
        return [number] * (volume.count > 1) + [passages.edition(self.t, self.view)]

    def last_line(self, volume: Volume) -> str:
        more = volume.number < volume.count
        return self.t.plain("chronicle.next", number=volume.number + 1) if more else ""


class Binder:
    """A chapter is split only if no volume could hold it."""

    def __init__(self, binding: Binding, spool: Spool) -> None:
        self.binding, self._spool = binding, spool
        self._volumes = [Volume(1)]
        self._chapter = self._blank()

    def add(self, passage: Passage) -> None:
        """To the chapter in hand."""
        chapter = self._chapter
        chapter.runs[0].date = chapter.runs[0].date or passage.when[:10]
        for leaf in map(self.binding.leaf, _one_picture_each(passage)):
            self._put(chapter, leaf)

    def end_chapter(self, title: str) -> None:
        chapter, self._chapter = self._chapter, self._blank()
        whole, volume = replace(chapter.runs[0], title=title), self._volumes[-1]
        if chapter.weight > ROOM:
            self._split(whole)
            return
        own = chapter.weight - sum(map(self.binding.weight_of, chapter.needs.keys() & volume.needs))
        if volume.weight + own > ROOM:
            volume, own = self._next(), chapter.weight
        volume.runs.append(whole)
        volume.needs |= chapter.needs
        volume.weight += own

    def files(self) -> Iterator[IO[bytes]]:
        for volume in self._volumes:
            self.binding.write(
                file := self._spool.file(), replace(volume, count=len(self._volumes))
            )
            yield file

    def _split(self, whole: Run) -> None:
        volume, title, run = self._volumes[-1], whole.title, None
        for leaf in whole.leaves:
            if volume.runs and volume.weight + self._cost(volume, leaf) + _HEADING > ROOM:
                volume, run = self._next(), None
            if run is None:
                volume.runs.append(run := Run(title, whole.date, self._spool.series()))
                volume.weight += _HEADING
                title = self.binding.t.plain("chronicle.continued", title=whole.title)
            self._put(volume, leaf)

    def _put(self, volume: Volume, leaf: Leaf) -> None:
        volume.weight += self._cost(volume, leaf)
        volume.needs |= dict.fromkeys(leaf.needs)
        volume.runs[-1].leaves.append(leaf)

    def _cost(self, volume: Volume, leaf: Leaf) -> int:
        new = (name for name in leaf.needs if name not in volume.needs)
        return leaf.weight + sum(map(self.binding.weight_of, new))

    def _next(self) -> Volume:
        self._volumes.append(Volume(len(self._volumes) + 1))
        return self._volumes[-1]

    def _blank(self) -> Volume:
        """The chapter in hand is weighed as if it had a volume to itself."""
        return Volume(0, runs=[Run("", "", self._spool.series())], weight=_HEADING)


def _one_picture_each(passage: Passage) -> Iterator[Passage]:
    """The ten of one post might be more than a volume holds."""
    first, rest = passage.pictures[:1], passage.pictures[1:]
    yield replace(passage, pictures=first) if rest else passage
    yield from (Passage("figure", "", None, "", pictures=(name,)) for name in rest)
