"""Looking up a move, a playbook, a result or something on the sheet."""

from bot.core.views import Suggestion
from bot.pbta.common.services import suggestions
from bot.pbta.common.services.work import Work
from bot.pbta.house.views import NearPages, RulePage
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.pbta.rulebook import spellings
from rules.pbta.terms import topics


def show(work: Work, query: str, *, share: bool = False) -> RulePage | NearPages:
    """A page opens only if it is named. One that is merely like the query is offered."""
    pages, work.effects.shared = topics(work.book), share
    editable = work.is_gm and not share
    if not query.strip():
        return RulePage("")
    if query in pages:
        return RulePage(query, editable=editable)
    names, texts = spellings(pages), {key: one.text.both for key, one in pages.items()}
    meant = search.meant(query, names)
    found = [*dict.fromkeys(meant + search.ranked(query, names) + search.mentioning(query, texts))]
    if not found:
        raise Refusal("pbta-no-rule", typed=query)
    if len(meant) == 1 or fold(query) in map(fold, names[found[0]]):  # Namesakes are on its menu.
        return RulePage(found[0], found[1:], editable)
    work.effects.shared = False
    return NearPages(query, found)


def turn_to(work: Work, key: str) -> RulePage:
    if key not in topics(work.book):
        raise Refusal("gone")
    return RulePage(key, editable=work.is_gm)


def suggest(work: Work, typed: str) -> list[Suggestion]:
    return suggestions.entries(typed, topics(work.book))
