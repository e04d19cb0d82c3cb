"""The file that a PbtA campaign is exported as."""

from bot.tabletop.common.stored.archive import TabletopArchive
from rules.pbta.rulebook import Rulebook
from rules.pbta.sheets import Sheet


class PbtaArchive(TabletopArchive):
    sheet = Sheet

    rules: Rulebook

    def book(self) -> Rulebook:
        return self.rules
