"""Looking up a move, a playbook, a result or something on the sheet."""

from bot.core.views import Suggestion
from bot.pbta.common.services import suggestions
from bot.pbta.common.services.work import Work
from bot.pbta.house.views import RulePage
from rules.core import search
from rules.core.refusal import Refusal
from rules.pbta.rulebook import spellings
from rules.pbta.terms import topics


def show(work: Work, query: str, *, share: bool = False) -> RulePage:
    pages, work.effects.shared = topics(work.book), share
    if not query.strip():
        return RulePage("")
    texts = {key: one.text.both for key, one in pages.items()}
    named = search.meant(query, spellings(pages)) + search.ranked(query, spellings(pages))
    found = [query] if query in pages else [*dict.fromkeys(named + search.mentioning(query, texts))]
    if not found:
        raise Refusal("pbta-no-rule", typed=query)
    return RulePage(found[0], found[1:], editable=work.is_gm and not share)


def turn_to(work: Work, key: str) -> RulePage:
    if key not in topics(work.book):
        raise Refusal("gone")
    return RulePage(key, editable=work.is_gm)


def suggest(work: Work, typed: str) -> list[Suggestion]:
    return suggestions.entries(typed, topics(work.book))
