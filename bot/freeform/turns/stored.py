"""A scene's turn order, and what the journal records of it."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from bot.campaign.scenes.stored.board import Place
from bot.core.events import Event
from bot.tabletop.common.stored import Waiting
from rules.core.dice.expressions import Result
from rules.core.model import Label, Model, Undoes

MOST_PLACES = 50


class Standpoint(Model):
    """Where the round stood at the last entry about it. Posts have moved it on since."""

    round: int
    """The number of the entry that began that round."""
    number: int
    began: AwareDatetime
    gone: tuple[Place, ...] = ()


class TurnOrder(Waiting):
    kind: Literal["turns"] = "turns"
    places: Annotated[tuple[Place, ...], Undoes.WHOLE] = Field(max_length=MOST_PLACES)
    stood: Standpoint


class Placed(Model):
    place: Place
    roll: Result | None = None
    """If the initiative was rolled."""


class TurnsSet(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["turns_started", "turns_joined"]
    placed: tuple[Placed, ...]


class TurnsChanged(Event):
    told = "paperwork"
    final = False
    needs_open_scene = True

    kind: Literal["turn_ended", "turns_left", "turns_ended"]
    names: tuple[Label, ...] = ()
