"""The pages of `/rules`."""

from collections.abc import Iterable

from bot.core.cards.card import MENU_LENGTH, ROWS_IN_CARD, Button, Card, Choice, Menu, Row
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs, shorten, signed
from bot.core.cards.prose import prose
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.effects import effects_text, option_text
from bot.pbta.common.cards.values import Speech, brief
from bot.pbta.house.cards.terms import band_mark, explanation
from bot.pbta.house.views import NearPages, RulePage
from rules.pbta import creation, terms
from rules.pbta.content import ANY_STAT, NO_STAT, Move, Playbook, Result
from rules.pbta.rulebook import offered

_MOST_MENUS = 4
_MOST_NEAR = 5


def dice_lines(t: Speech) -> Markup:
    book = t.book
    bands = (f"{band_mark(band)} {brief(t, band.name)}" for band in reversed(book.bands))
    stats = [brief(t, name) for name in book.stats.values()]
    xp = book.attributes.get(book.xp_on_miss)
    return lines(
        t("pbta-page.dice", dice=book.formula),
        *bands,
        t("pbta-page.xp", track=brief(t, xp.label)) if xp else "",
        t("pbta-page.stats", names=stats) if stats else "",
    )


def page_card(t: Speech, view: RulePage) -> Card:
    if not view.key:
        return _index(t)
    book, (kind, _, key) = t.book, view.key.partition(":")
    entry, related = terms.topics(book)[view.key], view.related
    if isinstance(entry, Move):
        details = _move(t, entry)
    elif isinstance(entry, Playbook):
        own = [
            k for k, move in offered(book.moves).items() if key in move.playbook or k in entry.moves
        ]
        details, related = _playbook(t, entry, own), [*(f"moves:{one}" for one in own), *related]
    else:
        details, moves = explanation(t, view.key)
        related = [*moves, *related]
    buttons = [
        Button(t.plain("pbta-page.edit"), Route(Action.PBTA_RULE_FORM, argument=view.key)),
        Button(t.plain("pbta-page.withdraw"), Route(Action.PBTA_WITHDRAW, argument=view.key)),
    ]
    rows: list[Row] = [
        *_menus(t, dict.fromkeys(related))[:1],
        buttons * (view.editable and kind in book.entries()),
    ]
    body = paragraphs(lines(f"### {t.of(entry.name)}", prose(entry.text[t.language])), details)
    return Card(body, footer=book.name[t.language][:100], rows=rows)


def near_card(t: Speech, view: NearPages) -> Card:
    pages = terms.topics(t.book)
    names = (f"- {brief(t, pages[key].name)}" for key in view.keys[:_MOST_NEAR])
    more = t("pbta-page.near-more") if len(view.keys) > _MOST_NEAR else ""
    body = paragraphs(lines(t("pbta-page.near", typed=shorten(view.typed, 60)), *names), more)
    return Card(body, rows=_menus(t, view.keys)[:1])


def _index(t: Speech) -> Card:
    book = t.book
    basic = {key: one for key, one in offered(book.moves).items() if not one.playbook}
    named = {"basic": basic.values(), "playbooks": offered(book.playbooks).values()}
    lists = (
        t(f"pbta-page.{key}", names=[brief(t, one.name) for one in entries][:40])
        for key, entries in named.items()
        if entries
    )
    heading = brief(t, book.name, 100) or t("pbta-overview.asked")
    # A playbook's page leads to its own moves.
    keys = [
        *(f"moves:{key}" for key in basic),
        *(f"playbooks:{k}" for k in offered(book.playbooks)),
    ]
    body = paragraphs(lines(f"### {heading}", dice_lines(t)), *lists, t("pbta-page.how"))
    # Each menu needs a route of its own.
    others = _menus(t, terms.terms(book), "terms", first=_MOST_MENUS * MENU_LENGTH)
    return Card(body, rows=[*_menus(t, keys), *others][:ROWS_IN_CARD])


def _menus(t: Speech, keys: Iterable[str], label: str = "read", first: int = 0) -> list[Menu]:
    pages, language = terms.topics(t.book), t.language
    choices = [Choice(key, pages[key].name[language], pages[key].text[language]) for key in keys]
    return [
        Menu(
            t.plain(f"pbta-page.{label}"),
            Route(Action.PBTA_RULE, first + at),
            choices[at : at + MENU_LENGTH],
        )
        for at in range(0, len(choices), MENU_LENGTH)
    ][:_MOST_MENUS]


def _move(t: Speech, move: Move) -> Markup:
    book = t.book
    words = {ANY_STAT: t("pbta-page.any"), NO_STAT: Markup("0")}
    stats = " / ".join(words.get(key) or brief(t, book.addable[key]) for key in move.stat)
    bonus = signed(move.bonus) if move.bonus else ""
    playbooks = [brief(t, book.playbooks[key].name) for key in move.playbook]
    results, last = [], None
    for band in book.bands if move.stat else ():
        if (result := book.result(move, band)) is last:  # One result serves both bands.
            band = results.pop()[0].but(high=band.high)
        results.append((band, last := result))
    told = [
        f"{band_mark(band)} {said}"
        for band, result in reversed(results)
        if (said := _result(t, result))
    ]
    return paragraphs(
        lines(
            f"🎲 {escape(book.formula)} + {stats} {bonus}".strip() if stats else "",
            *(told if move.stat else [_result(t, book.result(move, None))]),
        ),
        lines(
            t("pbta-page.spend") if move.spend and len(move.spend) == len(move.options) else "",
            *(f"- {option_text(t, one)}" for one in move.options.values()),
        ),
        f"-# {t('pbta-page.of', names=playbooks)}" if playbooks else "",
    )


def _result(t: Speech, result: Result) -> Markup:
    picks = t("pbta-page.picks", count=result.picks) if result.picks else ""
    parts = prose(result.text[t.language]), picks, effects_text(t, result.effects)
    return Markup(" ".join(filter(None, parts)))


def _playbook(t: Speech, playbook: Playbook, own: list[str]) -> Markup:
    book = t.book
    tracks = (f"{brief(t, book.attributes[k].label)} {n}" for k, n in playbook.tracks.items())
    moves = {
        "starts": [brief(t, book.moves[key].name) for key in own if key in playbook.moves],
        "learns": [brief(t, book.moves[key].name) for key in own if key not in playbook.moves],
    }
    return lines(
        dotted(escape(creation.write_stats(book, playbook.stats, t.language)), *tracks),
        *(t(f"pbta-page.{key}", names=names) for key, names in moves.items() if names),
    )
