"""What the journal records of the table's agreement, and of a wish to stop or steer away."""

from typing import Literal

from bot.campaign.setup.stored import Agreement
from bot.core.events import Event
from rules.core.model import Label

LENGTHS = {"pitch": 1500, "rhythm": 200, "kept_out": 1000}


class AgreementSet(Event):
    told = "paperwork"
    final = False

    kind: Literal["agreement_set"] = "agreement_set"
    name: Label
    pace: int
    agreement: Agreement


class XCardPlayed(Event):
    """Its entry has no maker."""

    told = "paperwork"
    final = False

    kind: Literal["x_card"] = "x_card"
    stop: bool
    subject: Label = ""
    """Nothing records who wrote it, so no erasure can find it."""
