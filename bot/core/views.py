"""What is shown to one person on request, and never stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from bot.core.spool import Saved


class View:
    """Private, unless the reply says otherwise."""

    replaces: ClassVar[bool] = True
    """Whether it takes the place of the private card that was clicked to get it."""


@dataclass(frozen=True)
class Suggestion:
    """A line of autocomplete."""

    value: str | int
    code: str
    values: Mapping[str, object]


@dataclass(frozen=True)
class Notice(View):
    """One translated sentence."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Refused(Notice):
    replaces = False

    typed: str = ""
    """The prose that came with the request, handed back so that it is not lost."""


@dataclass(frozen=True)
class ProseForm(View):
    purpose: Literal["answer", "masterpost", "return", "undo", "whisper"]
    record: int = 0
    version: int = 0
    about: str = ""
    argument: str = ""


@dataclass(frozen=True)
class Files(Notice):
    replaces = False

    files: tuple[tuple[str, bytes], ...] = ()


@dataclass(frozen=True)
class Bundle(Notice):
    """Files that wait on the disk, and go in as many messages as they need."""

    replaces = False

    files: Sequence[Saved] = ()


@dataclass(frozen=True)
class Working(View):
    """How far a long job has come."""

    step: str
    done: int
    total: int


@dataclass(frozen=True)
class Confirmation(View):
    """The question before something that cannot be undone."""

    what: Literal["delete_campaign", "erase_data"]
    record: int = 0
    name: str = ""
