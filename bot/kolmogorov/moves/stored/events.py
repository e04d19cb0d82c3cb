"""What the journal records of moves, hits and the GM's rulings."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field

from bot.core.events import Editable, Event
from bot.kolmogorov.moves.stored.prompts import (
    PROSE_LENGTH,
    GatheringPrompt,
    HitPrompt,
    LeavePrompt,
    MovePrompt,
    Prompt,
    RequestPrompt,
    ThreatPrompt,
)
from rules.core.model import Label, Words
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.rulings import is_idle


class AboutPrompt(Event):
    prompt: Prompt

    @property
    def shown_on(self) -> int | None:
        return self.prompt.rides or self.prompt.shown_on

    def retold(self) -> Self:
        return self.but(prompt=self.prompt.retold())


class OpensPrompt(AboutPrompt):
    @property
    def words(self) -> str:
        return self.prompt.text


class MoveMade(OpensPrompt, Editable):
    told = "story"
    final = False
    voice = "player"
    longest = PROSE_LENGTH
    needs_words = False

    kind: Literal["move_made"] = "move_made"
    prompt: MovePrompt

    def author(self, maker: int) -> int:
        """Its player is pinged if the GM rolled it for them."""
        return self.notify[0] if self.notify else maker

    def is_by(self, user_id: int, characters: Collection[int]) -> bool:
        return self.prompt.play.actor.id in characters or user_id in self.notify

    def reworded(self, text: str) -> Self:
        return self.but(prompt=self.prompt.but(text=text, edited=True))


class OptionPicked(AboutPrompt):
    told = "folded"
    final = False

    kind: Literal["option_picked"] = "option_picked"
    prompt: MovePrompt
    penetration: bool = False
    """It settled a 4, rather than an option of the move."""


class LuckSpent(AboutPrompt):
    told = "folded"
    final = False

    kind: Literal["luck_spent"] = "luck_spent"
    prompt: Annotated[MovePrompt | HitPrompt, Field(discriminator="kind")]
    text: Words = ""
    changes: tuple[Change, ...] = ()
    reread: tuple[int, ...] = ()
    """The later entries that were read again because of it."""


class DamageDealt(OpensPrompt):
    told = "story"
    final = False

    kind: Literal["damage_dealt"] = "damage_dealt"
    prompt: HitPrompt
    after_undo: int | None = None
    """The undoing that took it back only for the wounds before it, so that it landed again."""

    @property
    def repeated_after(self) -> int | None:
        return self.after_undo


class ThreatMade(OpensPrompt):
    told = "story"
    final = False

    kind: Literal["threat_made"] = "threat_made"
    prompt: ThreatPrompt


class ThreatMet(AboutPrompt):
    """Taken, evaded by active defence, or shielded."""

    told = "folded"
    final = False

    kind: Literal["threat_met"] = "threat_met"
    prompt: ThreatPrompt


class RollRequested(OpensPrompt):
    told = "story"
    final = False

    kind: Literal["roll_requested"] = "roll_requested"
    prompt: RequestPrompt


class PartyCalled(OpensPrompt):
    """Each character's part follows it as an entry of its own, to be undone or corrected alone."""

    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["party_called"] = "party_called"
    prompt: GatheringPrompt


class MoveAnswered(Editable):
    told = "story"
    final = False
    voice = "gm"

    kind: Literal["move_answered"] = "move_answered"
    number: int
    move: Label
    character: Subject
    text: Words

    @property
    def addressee(self) -> str:
        return self.character.name


class Adjusted(Event):
    told = "story"
    final = False

    kind: Literal["adjusted"] = "adjusted"
    exact: bool = False
    """The GM named the number that it should be, and not an amount to add."""
    changes: tuple[Change, ...]
    reason: Words

    @property
    def made(self) -> tuple[Change, ...]:
        """Without the sheets that it left as they were, which are kept for a correction."""
        return tuple(change for change in self.changes if not is_idle(change))


class Spent(Event):
    told = "story"
    final = False

    kind: Literal["spent"] = "spent"
    character: Subject
    changes: tuple[Change, ...]
    text: Words = ""


class LeaveAsked(OpensPrompt):
    told = "paperwork"
    final = False

    kind: Literal["leave_asked"] = "leave_asked"
    prompt: LeavePrompt


class LeaveRefused(Event):
    told = "paperwork"
    final = False

    kind: Literal["leave_refused"] = "leave_refused"
    number: int
    character: Subject


PromptEvent = (
    MoveMade | OptionPicked | LuckSpent | DamageDealt | RollRequested | LeaveAsked
    | ThreatMade | ThreatMet | PartyCalled
)  # fmt: skip
Opening = MoveMade | DamageDealt | RollRequested | LeaveAsked | ThreatMade | PartyCalled
"""Each opens the prompt that has its number."""
