"""Taking one person out of a stored value, by what its model declares of each field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from bot.campaign.common.stored import UNSIGNED, Signed, WaitingCard
from bot.campaign.scenes.stored.bodies import Clock
from bot.core.users import NOBODY, User
from rules.core.model import Personal

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


@dataclass
class Traces:
    """What is one person's in one campaign."""

    user_id: int
    characters: set[int] = field(default_factory=set)
    entries: set[int] = field(default_factory=set)
    clocks: dict[str, str] = field(default_factory=dict)
    """The names that they gave to clocks, each with the one that takes its place."""
    all_clocks: set[str] = field(default_factory=set)
    portraits: set[str] = field(default_factory=set)
    records: dict[str, set[int]] = field(default_factory=dict)
    """By table, the game's records that were ever theirs."""
    copied: set[str] = field(default_factory=set)
    """Words of theirs that the game copies into other people's records."""
    last: int = 0
    """The last entry that has been looked at."""

    def scrub(self, value: T, *, theirs: bool = False) -> T:
        """A value that is `theirs` loses its words. Any loses their name and id.

        One with nothing to lose is returned itself.
        """
        cleaned: Any = value
        if isinstance(value, tuple):
            cleaned = tuple(self.scrub(one, theirs=theirs) for one in value)
        elif value is None or isinstance(value, int | str):  # Most are, and asking a model is slow.
            return value
        elif isinstance(value, User):
            cleaned = NOBODY if value.id == self.user_id else value
        elif isinstance(value, Signed):
            cleaned = UNSIGNED if value.by == self.user_id else value
        elif isinstance(value, Clock):
            cleaned = value.but(name=self.clocks.get(value.name, value.name))
        elif isinstance(value, BaseModel):
            return self._model(value, theirs)
        return value if cleaned is value or cleaned == value else cleaned

    def _model(self, value: M, theirs: bool) -> M:
        if isinstance(value, WaitingCard):  # It is copied into later entries, whoever made those.
            theirs = value.is_by(self.characters, self.entries)
        kinds, changes = declared(type(value)), {}
        for name, old in value:
            new = self._field(old, kinds.get(name), theirs)
            if new is not old and new != old:
                changes[name] = new
        return value.model_copy(update=changes) if changes else value

    def _field(self, value: Any, kind: Personal | None, theirs: bool) -> object:  # noqa: ANN401
        if kind is Personal.WORDS:
            return type(value)() if theirs and value else value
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
