"""Kolmogorov World, as a campaign sees it."""

from typing import Literal

from sqlalchemy.orm import Session

from bot.campaign.game import Game
from bot.campaign.setup.tables import CampaignRow
from bot.core.views import Suggestion, View
from bot.kolmogorov.common.services import suggestions
from bot.kolmogorov.common.services.roster import draft_of
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services.part import HussarJournal
from bot.kolmogorov.fights.services.kept import HussarCodex
from bot.kolmogorov.house.services import rulebooks
from bot.kolmogorov.inline.services import HussarPosts
from bot.kolmogorov.records.services.part import HussarRecords
from bot.kolmogorov.rounds.services.part import HussarRounds
from bot.kolmogorov.sheets.services import drafts
from bot.kolmogorov.sheets.tables import CharacterRow
from bot.kolmogorov.spoils.services import HussarGear
from bot.kolmogorov.starter import services as starter
from rules.kolmogorov.rulebook import Rulebook


class KolmogorovWorld(Game):
    key = "kolmogorov"
    options = frozenset({"free_moves", "party", "on_rest"})
    characters = CharacterRow
    rounds = HussarRounds()
    posts = HussarPosts()
    gear = HussarGear()
    codex = HussarCodex()
    journal = HussarJournal()
    records = HussarRecords()

    def book(self, session: Session, campaign: CampaignRow | None) -> Rulebook:
        return rulebooks.book_of(session, campaign)

    def suggest(self, work: Work, typed: str) -> list[Suggestion]:
        return suggestions.subjects(work, typed, "character")

    def enlistment(self, work: Work) -> Literal["none", "draft", "submitted"]:
        draft = draft_of(work, work.caller.user.id)
        return "none" if draft is None else "submitted" if draft.submitted_as else "draft"

    def enlist(self, work: Work) -> View | None:
        state = self.enlistment(work)
        if state == "submitted":
            return super().enlist(work)
        if state == "none" and starter.open_chapter(work):
            return starter.recruits(work)
        return drafts.create(work)
