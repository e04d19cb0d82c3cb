"""A holding, and what the journal records of things changing hands."""

from typing import Literal

from bot.campaign.common.stored import UNSIGNED, Signed
from bot.core.events import Event
from rules.core.belongings import Belonging
from rules.core.model import Label, Model, Words
from rules.core.reference import Reference

PARTY = Reference(kind="party", id=0, name="")
"""The owner of what is everybody's."""

Verb = Literal["give", "take", "use", "drop"]


class Holding(Model):
    name: Label = ""
    gear: Label = ""
    note: Signed = UNSIGNED
    secret: bool = False
    """It was got in a private scene, so only its owner and the GMs see it."""


class ItemMoved(Event):
    told = "story"
    final = False

    kind: Literal["item_given", "item_looted", "item_used", "item_dropped"]
    thing: Belonging
    """With how many of it moved. Its note is the one that the entry's maker wrote."""
    source: Reference | None = None
    target: Reference | None = None
    left: int | None = None
    """How many its new owner, or else its old one, has now; unless the table may not know."""
    text: Words = ""
