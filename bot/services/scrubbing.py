"""Taking one person out of a stored value, by what its model declares of each field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from bot.db.patches import Patch
from bot.messages.prompts import MovePrompt, Prompt
from bot.messages.table import Clock, User
from rules.core.model import Personal

T = TypeVar("T")
NOBODY = User(id=0, name="—")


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
        elif isinstance(value, Clock):
            cleaned = value.but(name=self.clocks.get(value.name, value.name))
        elif isinstance(value, tuple):
            cleaned = tuple(self.scrub(one, theirs=theirs) for one in value)
        elif isinstance(value, BaseModel):
            # A prompt is copied into later entries and onto its host, whoever wrote those.
            theirs = self._wrote(value) if isinstance(value, Prompt) else theirs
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

    def _wrote(self, prompt: Prompt) -> bool:
        own_move = isinstance(prompt, MovePrompt) and prompt.play.actor.id in self.characters
        return own_move or prompt.number in self.entries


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
