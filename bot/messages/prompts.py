"""The state behind a card that waits for somebody: a move, a hit, or a GM's call for a roll."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Model
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.moves import Play, Situation

PROSE_LENGTH = 2000
"""Short enough to share a card with the roll."""


class Due(Model):
    """A move that harm demands of a character."""

    character: Subject
    move: str


class Prompt(Model):
    number: int = 0
    """Of the journal entry that opened it. Its buttons find it by this."""
    text: str = ""
    """The player's prose, or the GM's."""
    due: tuple[Due, ...] = ()


class MovePrompt(Prompt):
    kind: Literal["move"] = "move"
    play: Play
    portrait: str = ""
    request: int | None = None
    """The number of the GM's call that it answers."""
    weapons: tuple[str, ...] = ()
    """For an attack, the rulebook keys of the weapons at hand."""
    offers_luck: bool = False
    answered: bool = False
    settled: bool = False
    """The GM rolled or picked in its player's absence."""
    corrected: bool = False


class HitPrompt(Prompt):
    kind: Literal["hit"] = "hit"
    hit: Hit
    corrected: bool = False
    offers_luck: bool = False


class RequestPrompt(Prompt):
    kind: Literal["request"] = "request"
    character: Subject
    move: str
    situation: Situation
    rolled: int | None = None
    """The number of the move that answered it."""


class LeavePrompt(Prompt):
    """A second move in one round, which is made as soon as the GM allows it (§1)."""

    kind: Literal["leave"] = "leave"
    character: Subject
    move: str
    target: Subject | None
    situation: Situation
    allowed: bool | None = None


AnyPrompt = Annotated[
    MovePrompt | HitPrompt | RequestPrompt | LeavePrompt, Field(discriminator="kind")
]
