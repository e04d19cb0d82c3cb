"""The base of all game state and game data."""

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


class Model(BaseModel):
    """Immutable, and strict about unknown keys so that a typo in a data file is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)
