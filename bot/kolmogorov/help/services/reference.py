"""Looking up a rule."""

from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.help.views import RulePage
from rules.core.refusal import Refusal
from rules.kolmogorov.lookup import look_up


def show_rule(work: Work, query: str, *, share: bool = False) -> RulePage:
    found = look_up(query, work.book, bestiary=sees_bestiary(work) and not share)
    if not found:
        raise Refusal("rule-unknown", typed=query)
    work.effects.shared = share
    return RulePage(found[0], found[1:])


def sees_bestiary(work: Work) -> bool:
    """Its figures would give away what a GM has hidden."""
    return work.is_gm or work.campaign is None
