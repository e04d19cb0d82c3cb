"""A call for a roll, and what the journal records of it."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core.events import Event
from bot.tabletop.common.stored import Waiting
from rules.core.model import Label, Undoes, Words
from rules.core.notation import MAX_LENGTH
from rules.core.reference import Reference


class Call(Waiting):
    kind: Literal["call"] = "call"
    dice: Label = Field(default="", max_length=MAX_LENGTH)
    """As the GM typed them. Each character reads them by their own sheet."""
    owed: Annotated[tuple[int, ...], Undoes.AS_SET]
    """The characters who have yet to roll."""
    excused: Annotated[tuple[int, ...], Undoes.AS_SET] = ()
    """Those who were let off, by a GM or by the scene's closing."""


class RollCalled(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["roll_called"] = "roll_called"
    characters: tuple[Reference, ...]
    dice: Label = ""
    text: Words = ""
    rolled: tuple[int, ...] = ()
    """This and the next are read anew from its `Call`."""
    excused: tuple[int, ...] = ()


class CallWaived(Event):
    told = "paperwork"
    final = False

    kind: Literal["call_waived"] = "call_waived"
    character: Reference
    call: int
