"""A game with a simple sheet, as a campaign sees it."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.game import Game, Journal, Posts, Records, Rounds
from bot.campaign.setup.tables import CampaignRow
from bot.core.views import View
from bot.tabletop.characters.services import applications, forms
from bot.tabletop.common.services.parts import TabletopJournal, TabletopRecords, TabletopRounds
from bot.tabletop.common.services.sheets import Sheets
from bot.tabletop.common.tables import CardRow, SheetRow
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

    def applicants(self, session: Session, campaign: CampaignRow) -> Iterable[int]:
        waiting = select(CardRow).filter_by(campaign_id=campaign.id, pending=True)
        return (row.body.user.id for row in session.scalars(waiting.filter_by(kind="application")))

    def enlist(self, work: CampaignWork) -> View:
        return forms.new(work)
