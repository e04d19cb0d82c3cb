"""The cards of moves and of calls for them, and what the journal records of both."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.core.events import Editable, Event
from bot.tabletop.common.stored import Waiting
from rules.core.model import Label, Undoes, Words
from rules.core.reference import Reference
from rules.core.text import Text
from rules.pbta.plays import Change, Play
from rules.pbta.rolls import Roll, Situation

PROSE_LENGTH = 2000


class MoveCard(Waiting):
    kind: Literal["pbta_move"] = "pbta_move"
    play: Play
    spent: Change | None = None
    """The hold that bought it, if it is no move of its own."""
    call: int = 0
    answered: bool = False
    corrected: bool = False

    @property
    def owing(self) -> list[Reference]:
        return [self.play.who] if self.play.owed > 0 else []

    @property
    def name(self) -> Text:
        return self.play.name


class CallCard(Waiting):
    kind: Literal["pbta_call"] = "pbta_call"
    move: Label
    name: Text
    situation: Situation
    stats: Annotated[tuple[tuple[Label, Text], ...], Undoes.WHOLE]
    """Those that it may be rolled with."""
    characters: Annotated[tuple[Reference, ...], Undoes.WHOLE]
    rolled: Annotated[dict[int, bool], Undoes.BY_KEY] = Field(default_factory=dict)
    """By character, so that a roll is undone apart from the others, and never stands twice."""

    @property
    def owing(self) -> list[Reference]:
        return [one for one in self.characters if one.id not in self.rolled]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not (self.stats and self.characters):
            raise ValueError("nobody could answer it")
        return self


class MoveMade(Editable):
    told = "story"
    final = False
    needs_open_scene = True
    voice = "player"
    longest = PROSE_LENGTH
    needs_words = False

    kind: Literal["pbta_move"] = "pbta_move"
    card: MoveCard
    text: Words = ""
    portrait: Words = ""
    settled: bool = False
    """A GM made it for its player."""

    def is_by(self, user_id: int, characters: Collection[int]) -> bool:
        return self.card.play.who.id in characters


class RollCalled(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["pbta_call"] = "pbta_call"
    card: CallCard
    text: Words = ""


class OptionPicked(Event):
    told = "folded"
    final = False

    kind: Literal["pbta_pick"] = "pbta_pick"
    number: int
    who: Reference
    option: Label
    label: Text


class MoveAnswered(Editable):
    told = "story"
    final = False
    voice = "gm"

    kind: Literal["pbta_answer"] = "pbta_answer"
    number: int
    who: Reference
    move: Text
    text: Words

    @property
    def addressee(self) -> str:
        return self.who.name


class MoveCorrected(Event):
    told = "paperwork"
    final = False

    kind: Literal["pbta_correction"] = "pbta_correction"
    number: int
    who: Reference
    move: Text
    was: Roll | None
    now: Roll | None
    target: Reference | None = None
    """If that is what changed."""
    changes: tuple[Change, ...]
    text: Words
    owed: int = 0
    """The picks that it has left to make. It is read anew from the move's card."""

    def retold(self) -> Self:
        return self.but(owed=0)
