"""A free-form sheet, and the file that such a campaign is exported as."""

from typing import Literal

from bot.tabletop.common.stored.archive import TabletopArchive
from rules.tabletop.sheets import Sheet


class NoRules:
    """In place of a rulebook."""


class FreeSheet(Sheet):
    kind: Literal["freeform"] = "freeform"


class FreeformArchive(TabletopArchive):
    sheet = FreeSheet

    def book(self) -> NoRules:
        return NoRules()
