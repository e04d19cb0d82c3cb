"""Free-form play, as a campaign sees it."""

from sqlalchemy.orm import Session

from bot.campaign.setup.tables import CampaignRow
from bot.freeform.common.services import (
    FreeformJournal,
    FreeformRecords,
    FreeformRounds,
    FreeSheets,
)
from bot.freeform.common.stored import NoRules
from bot.tabletop.game import TabletopGame


class Freeform(TabletopGame):
    key = "freeform"
    sheets = FreeSheets()
    rounds = FreeformRounds()
    journal = FreeformJournal()
    records = FreeformRecords()

    def book(self, session: Session, campaign: CampaignRow | None) -> NoRules:
        return NoRules()
