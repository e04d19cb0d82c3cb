"""A search's results, each with the words around what was found."""

from bot.campaign.codex.cards.pages import page_menu, title_line
from bot.campaign.search.query import Query
from bot.campaign.search.views import Found, Results
from bot.core.cards.card import Button, Card
from bot.core.cards.entries import entry_line
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, moment, paragraphs, shorten
from bot.core.cards.prose import opening, veiled
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

_BEFORE, _SHOWN = 50, 160


def results_card(t: Speech, view: Results) -> Card:
    query = view.query
    if not (view.pages or view.found):
        return Card(t("search.nothing"))
    pages = (
        lines(f"📖 **{title_line(one.listed)}**", _around(query, one.text)) for one in view.pages
    )
    older = view.older and Route(Action.SEARCH, *view.older, str(query))
    body = paragraphs(*pages, *(_found(t, query, one) for one in view.found))
    return Card(
        body,
        t.plain("search", words=" ".join(one.word for one in query.words)),
        rows=[
            page_menu(t, [one.listed for one in view.pages]),
            [Button(t.plain("log.older"), older)] if older else [],
        ],
    )


def _found(t: Speech, query: Query, found: Found) -> Markup:
    item = found.item
    if not isinstance(item, Entry):
        heading, words = bold(shorten(item.speaker, 40)), item.text
    elif item.event.voice == "gm":
        heading, words = bold(shorten(item.user.name, 40)), item.words
    else:
        heading, words = entry_line(t, item), item.words
        words = "" if escape(words) in heading else words
    when = dotted(moment(item.at, "D"), f"[{t('search.go')} ↗]({found.link})")
    return lines(heading, _around(query, words), f"-# {when}")


def _around(query: Query, text: str) -> str:
    """Spoilers are veiled first, since a cut would open them."""
    text = veiled(text)
    places = (one.place_in(text) for one in query.words)
    place = next((one for one in places if one is not None), 0)
    start = text.rfind(" ", 0, max(0, place - _BEFORE)) + 1
    words = opening(f"{'…' if start else ''}{text[start:]}", _SHOWN)
    return words and f"> {words}"
