"""The state behind a card that waits for somebody: a move, a hit, a threat or a request."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field

from bot.campaign.common.stored import WaitingCard
from rules.core.model import Label, Model, Undoes, Words
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.plays import Play, Situation
from rules.kolmogorov.threats import Threat

PROSE_LENGTH = 2000
"""Short enough to share a card with the roll."""

LeaveReason = Literal["second", "fight", "again"]


class Due(Model):
    """A move that harm demands of a character."""

    character: Subject
    move: Label
    instead: Label = ""
    """Another that would do as well."""

    def is_met_by(self, character: int, move: str) -> bool:
        return self.character.id == character and move in (self.move, self.instead)


class Prompt(WaitingCard):
    text: Words = ""
    """The player's prose, or the GM's."""
    edited: bool = False
    due: Annotated[tuple[Due, ...], Undoes.WHOLE] = ()
    bystanders: Annotated[tuple[Subject, ...], Undoes.WHOLE] = ()
    """Those whom the GM may yet say that its Wide blow caught."""
    host: int | None = None
    """The number of the card on which it is shown, if it has none of its own."""
    sequels: Annotated[tuple["Sequel", ...], Undoes.WHOLE] = ()
    """Copies of the prompts that it hosts, so that one record draws the whole card."""
    rides: int | None = None
    """The number of the masterpost whose card shows it, or shows its host."""

    @property
    def shown_on(self) -> int | None:
        """The number of the card that shows it, if it has none of its own."""
        return self.host

    def retold(self) -> Self:
        return self.but(sequels=tuple(one.retold() for one in self.sequels))


class Gathered(Prompt):
    """It may be one character's part in what the GM has called for from several."""

    gathering: int | None = None
    """The number of the card that gathers those parts."""
    apart: bool = False
    """That card gives only its result, and it has one of its own for the rest."""

    @property
    def shown_on(self) -> int | None:
        return self.host or (None if self.apart else self.gathering)


class MovePrompt(Gathered):
    kind: Literal["move"] = "move"
    play: Play
    portrait: Words = ""
    request: int | None = None
    """The number of the GM's call that it answers."""
    weapons: Annotated[tuple[Label, ...], Undoes.WHOLE] = ()
    """For an attack with no foe on the field, the weapons at hand."""
    offers_luck: bool = False
    offers_answer: bool = False
    """It missed a foe who can strike back, if the GM wishes."""
    riposte: int | None = None
    """The number of the foe's answer, if that could not land at once and has a card of its own."""
    answered: bool = False
    settled: bool = False
    """The GM rolled or picked in its player's absence."""
    corrected: bool = False

    def is_by(self, characters: Collection[int], entries: Collection[int]) -> bool:
        return self.play.actor.id in characters or super().is_by(characters, entries)

    def retold(self) -> Self:
        return super().retold().but(play=self.play.but(barred=tuple(self.play.result.options)))


class HitPrompt(Prompt):
    kind: Literal["hit"] = "hit"
    hit: Hit
    cause: Literal["gm", "attack", "answer", "recoil", "splash"] = "gm"
    hazard: Label = ""
    corrected: bool = False
    offers_luck: bool = False


class ThreatPrompt(Prompt):
    kind: Literal["threat"] = "threat"
    threat: Threat
    volley: int = 0
    """The number of the first threat that the same command made."""
    shields: Annotated[tuple[Subject, ...], Undoes.WHOLE] = ()
    answers: int | None = None
    """The number of the move at which the foe is striking back."""
    helpless: bool = False
    """Nobody is in a state to dodge it."""
    helped: bool = False
    """Somebody who could dodge it has a comrade's help in hand."""


class RequestPrompt(Gathered):
    kind: Literal["request"] = "request"
    character: Subject
    move: Label
    situation: Situation
    rolled: int | None = None
    """The number of the move that answered it."""
    lapsed: bool = False


class GatheringPrompt(Prompt):
    """One move from several characters. It waits for nobody: each part does that for itself."""

    kind: Literal["gathering"] = "gathering"
    move: Label
    situation: Situation
    parts: Annotated[dict[int, "Part"], Undoes.BY_KEY] = Field(default_factory=dict)
    """By character: a copy of their request, and then of their move, without anybody's words."""

    def retold(self) -> Self:
        return super().retold().but(parts={key: one.retold() for key, one in self.parts.items()})


class LeavePrompt(Prompt):
    """A move that is made as soon as the GM allows it, such as a second in one round (§1)."""

    kind: Literal["leave"] = "leave"
    character: Subject
    move: Label
    target: Subject | None
    situation: Situation
    why: LeaveReason = "second"
    allowed: bool | None = None
    lapsed: bool = False


Sequel = Annotated[MovePrompt | HitPrompt, Field(discriminator="kind")]
Part = Annotated[RequestPrompt | MovePrompt, Field(discriminator="kind")]
AnyPrompt = Annotated[
    MovePrompt | HitPrompt | ThreatPrompt | RequestPrompt | GatheringPrompt | LeavePrompt,
    Field(discriminator="kind"),
]

for _prompt in (MovePrompt, HitPrompt, ThreatPrompt, RequestPrompt, GatheringPrompt, LeavePrompt):
    _prompt.model_rebuild()
