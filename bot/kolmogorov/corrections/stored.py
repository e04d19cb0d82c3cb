"""A correction, as the journal records it."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core.events import Event
from bot.kolmogorov.moves.stored.prompts import HitPrompt, MovePrompt
from rules.core.model import Words
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.damage import Damage
from rules.kolmogorov.rolls import MoveRoll


class Corrected(Event):
    """A move or a hit read again with the same dice."""

    told = "paperwork"
    final = False

    kind: Literal["corrected"] = "corrected"
    prompt: Annotated[MovePrompt | HitPrompt, Field(discriminator="kind")]
    was: MoveRoll | Damage | None
    was_target: Subject | None
    reason: Words
    changes: tuple[Change, ...]
    reread: tuple[int, ...] = ()
    """The later entries that were read again because of it."""
