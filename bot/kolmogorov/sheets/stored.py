"""A draft, and what the journal records of sheets."""

from typing import Literal

from bot.core.events import Event
from rules.core.model import Label, Model, Words
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.dossier import Dossier


class Draft(Model):
    dossier: Dossier = Dossier()
    imported: bool = False
    """Its level, wounds and adjustments come from a file, not from the sheet that it revises."""
    note: Words = ""
    """Why the GM returned it."""
    withdrawn: bool = False
    """It was changed while it awaited the GM, and has not been sent again."""


class SheetSubmitted(Event):
    told = "paperwork"
    final = False

    kind: Literal["sheet_submitted"] = "sheet_submitted"
    draft: int
    dossier: Dossier
    imported: bool = False
    replaces: Dossier | None = None


class SheetEvent(Event):
    told = "story"
    paperwork = ("sheet_approved", "sheet_returned", "sheet_reworded")
    final = False

    kind: Literal["sheet_approved", "sheet_returned", "sheet_reworded", "sheet_retired"]
    name: Label
    note: Words = ""


class LevelGranted(Event):
    told = "story"
    final = False

    kind: Literal["level_granted"] = "level_granted"
    changes: tuple[Change, ...]
    reason: Words = ""


class TraitTaken(Event):
    told = "story"
    final = False

    kind: Literal["trait_taken"] = "trait_taken"
    character: Subject
    trait: Label
