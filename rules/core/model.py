"""The base of all game state and game data."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict


class Personal(Enum):
    """What a stored field holds of a person, which says what their erasure does to it."""

    WORDS = auto()
    IDS = auto()
    NOTHING = auto()


Words = Annotated[str, Personal.WORDS]
"""What somebody wrote. It goes with its author."""
UserIds = Annotated[tuple[int, ...], Personal.IDS]
Label = Annotated[str, Personal.NOTHING]
"""An id of content, or a name in the story. It is the table's, and stays."""


class Undoes(Enum):
    """How an undoing treats a stored field that holds several values."""

    WHOLE = auto()
    BY_KEY = auto()
    """Its keys count apart, so that a shot's Ammo does not hang on a hit to the Hull."""
    AS_SET = auto()
    """Entries add to it and take from it in any order, and none depends on another for that."""


@dataclass(frozen=True)
class OneWith:
    """Marks a field whose changes stand or fall with those of another."""

    field: str


class Model(BaseModel):
    """Immutable, and strict about unknown keys so that a typo in a data file is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)
