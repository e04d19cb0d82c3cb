"""A character who awaits approval, and what the journal records of sheets."""

from typing import Literal

from bot.campaign.common.stored import AnyChange
from bot.core.events import Event
from bot.core.users import User
from bot.tabletop.common.stored import AnySheet, Waiting
from rules.core.model import Label, Words
from rules.core.reference import Reference


class Application(Waiting):
    kind: Literal["application"] = "application"
    user: User
    sheet: AnySheet
    declined: bool = False
    """It is kept, so that its player's next form begins from it."""


class SheetShown(Event):
    """By its player, whether it plays at once or awaits a GM."""

    told = "paperwork"
    final = False

    kind: Literal["character_joined", "character_applied"]
    sheet: AnySheet


class CharacterEvent(Event):
    told = "story"
    paperwork = ("character_chosen", "character_withdrawn")
    final = False

    kind: Literal[
        "character_admitted",
        "character_declined",
        "character_withdrawn",
        "character_retired",
        "character_chosen",
    ]
    name: Label
    text: Words = ""


class SheetEdited(Event):
    told = "paperwork"
    final = False

    kind: Literal["sheet_edited"] = "sheet_edited"
    character: Reference
    changes: tuple[AnyChange, ...] = ()


class ValuesAdjusted(Event):
    told = "story"
    final = False

    kind: Literal["values_adjusted"] = "values_adjusted"
    changes: tuple[AnyChange, ...]
    text: Words = ""
