"""Free-form play, as a campaign sees it."""

from sqlalchemy.orm import Session

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.setup.tables import CampaignRow
from bot.freeform.common.stored import FreeformArchive, FreeSheet, NoRules
from bot.tabletop.common.services.parts import TabletopRecords
from bot.tabletop.common.services.sheets import Sheets
from bot.tabletop.game import TabletopGame


class FreeSheets(Sheets):
    def blank(self, work: CampaignWork) -> FreeSheet:
        return FreeSheet()


class FreeformRecords(TabletopRecords):
    archive = FreeformArchive


class Freeform(TabletopGame):
    key = "freeform"
    sheets = FreeSheets()
    records = FreeformRecords()

    def book(self, session: Session, campaign: CampaignRow | None) -> NoRules:
        return NoRules()
