"""A PbtA game, as a campaign sees it."""

from collections.abc import Mapping

from sqlalchemy.orm import Session

from bot.campaign.setup.tables import CampaignRow
from bot.pbta.common.services import rulebooks
from bot.pbta.common.services.work import Work
from bot.pbta.common.stored import PbtaArchive
from bot.pbta.house.views import Overview
from bot.pbta.moves.services.inline import PbtaPosts
from bot.pbta.moves.services.parts import PbtaJournal, PbtaRounds
from bot.pbta.sheets.services.part import PbtaSheets
from bot.tabletop.common.services.parts import TabletopRecords
from bot.tabletop.game import TabletopGame
from rules.pbta import game_file
from rules.pbta.rulebook import Rulebook


class PbtaRecords(TabletopRecords):
    archive = PbtaArchive

    def export_rules(self, work: Work) -> Mapping[str, object]:
        return {"rules": work.book}

    def import_rules(self, work: Work, archive: PbtaArchive) -> None:
        rulebooks.adopt(work, archive.rules)


class Pbta(TabletopGame):
    key = "pbta"
    takes_rules = True
    sheets = PbtaSheets()
    rounds = PbtaRounds()
    posts = PbtaPosts()
    journal = PbtaJournal()
    records = PbtaRecords()

    def book(self, session: Session, campaign: CampaignRow | None) -> Rulebook:
        return rulebooks.book_of(session, campaign)

    def read_rules(self, data: bytes) -> Rulebook:
        return game_file.read(data)

    def begin(self, work: Work, rules: Rulebook | None) -> Overview:
        rulebooks.adopt(work, rules or game_file.example())
        return Overview("read" if rules else "example", for_gm=True)
