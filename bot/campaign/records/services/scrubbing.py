"""Taking one person out of a stored value, by what its model declares of each field."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from bot.campaign.common.stored import UNSIGNED, Signed, WaitingCard
from bot.campaign.scenes.stored.bodies import Clock
from bot.campaign.undo.services.dependence import table_named
from bot.core.users import NOBODY, User
from bot.db.patches import Patch, marks_of
from rules.core.model import Personal

T = TypeVar("T")


@dataclass
class Traces:
    """What is one person's in one campaign."""

    user_id: int
    characters: set[int] = field(default_factory=set)
    entries: set[int] = field(default_factory=set)
    clocks: dict[str, str] = field(default_factory=dict)
    """The names that they gave to clocks, each with the one that takes its place."""

    def scrub(self, value: T, *, theirs: bool = False) -> T:
        """A value that is `theirs` loses its words. Any loses their name and id."""
        cleaned: Any = value
        if isinstance(value, User):
            cleaned = NOBODY if value.id == self.user_id else value
        elif isinstance(value, Signed):
            cleaned = UNSIGNED if value.by == self.user_id else value
        elif isinstance(value, Clock):
            cleaned = value.but(name=self.clocks.get(value.name, value.name))
        elif isinstance(value, tuple):
            cleaned = tuple(self.scrub(one, theirs=theirs) for one in value)
        elif isinstance(value, BaseModel):
            if isinstance(
                value, WaitingCard
            ):  # It is copied into later entries, whoever made those.
                theirs = value.is_by(self.characters, self.entries)
            kinds = declared(type(value))
            parts = {name: self._field(one, kinds.get(name), theirs) for name, one in value}
            cleaned = value.model_copy(update=parts)
        return value if cleaned == value else cleaned

    def _field(self, value: Any, kind: Personal | None, theirs: bool) -> object:  # noqa: ANN401
        if kind is Personal.WORDS:
            return "" if theirs and value else value
        if kind is Personal.IDS:
            return tuple(one for one in value if one != self.user_id)
        return self.scrub(value, theirs=theirs)


@cache
def declared(model: type[BaseModel]) -> Mapping[str, Personal]:
    def within(annotation: object) -> list[object]:
        return [annotation, *(one for part in get_args(annotation) for one in within(part))]

    return {
        name: mark
        for name, info in model.model_fields.items()
        for mark in (*info.metadata, *within(info.annotation))
        if isinstance(mark, Personal)
    }


def without(patch: Patch, names: set[str]) -> Patch:
    """A patch that still says that these fields changed, and no longer from what or to what."""
    before, after = patch["before"], patch["after"]
    if not names or before is None:
        return patch
    changed = {name: after is not None and before[name] != after[name] for name in names}
    return {
        **patch,
        "before": before | dict.fromkeys(names, False),
        "after": None if after is None else after | changed,
        "erased": True,
    }


def words_in(patch: Patch) -> set[str]:
    """Those of its fields that are declared as somebody's words, and hold any."""
    marks = marks_of(table_named(patch["table"]))
    return {
        name
        for name, held in values_in(patch).items()
        if Personal.WORDS in marks.get(name, ()) and any(held)
    }


def values_in(patch: Patch) -> dict[str, list[object]]:
    """By field, every plain value that it held before or after."""
    before, after = patch["before"] or {}, patch["after"] or {}
    return {name: [*_leaves([old, after.get(name)])] for name, old in before.items()}


def _leaves(node: object) -> Iterator[object]:
    if isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _leaves(part)
    else:
        yield node
