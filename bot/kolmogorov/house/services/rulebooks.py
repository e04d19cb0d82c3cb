"""Each campaign's rulebook, built once for each state of its house rules."""

import hashlib
from collections import OrderedDict
from threading import Lock

from sqlalchemy.orm import Session

from bot.campaign.setup.tables import CampaignRow
from bot.kolmogorov.house.tables import HouseRulesRow
from rules.kolmogorov.house import HouseRules
from rules.kolmogorov.rulebook import Rulebook, standard_rulebook

_KEPT = 256
# By a digest of their content, so that no process can hold a stale one.
_books: OrderedDict[str, Rulebook] = OrderedDict()
_turn = Lock()  # Readers and writers are in different threads.


def digest(rules: HouseRules) -> str:
    """Empty for the standard rules."""
    if rules == HouseRules():
        return ""
    return hashlib.sha256(rules.model_dump_json().encode()).hexdigest()[:32]


def house_rules(session: Session, campaign: CampaignRow) -> HouseRules:
    row = session.get(HouseRulesRow, campaign.id)
    return row.body if row else HouseRules()


def book_of(session: Session, campaign: CampaignRow | None) -> Rulebook:
    if campaign is None or not campaign.rules:
        return standard_rulebook()
    key = campaign.rules
    with _turn:
        book = _books.pop(key, None)
    if book is None:
        rules = house_rules(session, campaign)
        book, key = rules.book(), digest(rules)
    with _turn:
        _books[key] = book
        if len(_books) > _KEPT:
            _books.popitem(last=False)
    return book


def adopt(session: Session, campaign: CampaignRow, rules: HouseRules) -> Rulebook:
    session.merge(HouseRulesRow(campaign_id=campaign.id, body=rules, proposed=HouseRules()))
    campaign.rules = digest(rules)
    return rules.book()
