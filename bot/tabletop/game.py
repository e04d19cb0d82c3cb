"""A game with a simple sheet, as a campaign sees it."""

from typing import Literal

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.game import Game, Journal, Posts, Records, Rounds
from bot.core.views import View
from bot.tabletop.characters.services import applications, forms
from bot.tabletop.common.services.parts import TabletopJournal, TabletopRecords, TabletopRounds
from bot.tabletop.common.services.sheets import Sheets
from bot.tabletop.common.tables import SheetRow
from bot.tabletop.rolls.services import TabletopPosts


class TabletopGame(Game):
    """A game adds its `key`, its `book` and its `sheets`."""

    options = frozenset({"approval"})
    characters = SheetRow
    rounds: Rounds = TabletopRounds()
    posts: Posts = TabletopPosts()
    journal: Journal = TabletopJournal()
    records: Records = TabletopRecords()
    sheets: Sheets

    def enlistment(self, work: CampaignWork) -> Literal["none", "draft", "submitted"]:
        own = applications.own(work)
        return "none" if own is None else "draft" if own.body.declined else "submitted"

    def enlist(self, work: CampaignWork) -> View:
        return forms.new(work)
