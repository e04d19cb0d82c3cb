"""Each campaign's rulebook, read once for each state of its rules."""

from functools import lru_cache
from hashlib import sha256

from sqlalchemy.orm import Session

from bot.campaign.setup.tables import CampaignRow
from bot.pbta.common.services.work import Work
from bot.tabletop.common.tables import RulesRow
from rules.pbta import game_file
from rules.pbta.rulebook import Rulebook


def book_of(session: Session, campaign: CampaignRow | None) -> Rulebook:
    """A campaign has no rules of its own only while it is being founded."""
    if campaign is None or not campaign.rules:
        return game_file.example()
    if kept := _shelf(campaign.rules):
        return kept[0]
    book = Rulebook.model_validate(session.get_one(RulesRow, campaign.id).body)
    _shelf(_digest(book))[:] = [book]
    return book


def adopt(work: Work, book: Rulebook) -> None:
    campaign = work.require_campaign()
    body = book.model_dump(mode="json")
    work.session.merge(RulesRow(campaign_id=campaign.id, body=body, proposed={}))
    campaign.rules, work.book = _digest(book), book
    _shelf(campaign.rules)[:] = [book]


@lru_cache(256)
def _shelf(digest: str) -> list[Rulebook]:
    """The place for one book. It goes by content, so that no process can hold a stale one."""
    return []


def _digest(book: Rulebook) -> str:
    return sha256(book.model_dump_json().encode()).hexdigest()[:32]
