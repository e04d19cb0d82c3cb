"""The rules, and the language that they come in."""

from bot.db.ledger import Preferences, UserRow
from bot.messages.views import Notice, RulePage
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.kolmogorov.lookup import look_up


def show_rule(work: Work, query: str, *, share: bool = False) -> RulePage:
    found = look_up(query, work.book, bestiary=sees_bestiary(work) and not share)
    if not found:
        raise Refusal("rule-unknown", typed=query)
    work.shared = share
    return RulePage(found[0], found[1:])


def sees_bestiary(work: Work) -> bool:
    """Its figures would give away what a GM has hidden."""
    return work.is_gm or work.campaign is None


def prefer(work: Work, **changes: object) -> None:
    user = work.session.get(UserRow, work.caller.user.id)
    preferences = (user.body if user else Preferences()).but(**changes)
    work.session.merge(UserRow(id=work.caller.user.id, body=preferences))


def set_language(work: Work, language: Language | None) -> Notice:
    """Many who read Russian keep Discord itself in English."""
    prefer(work, language=language)
    work.language = language or work.caller.language
    return Notice("language-set")
