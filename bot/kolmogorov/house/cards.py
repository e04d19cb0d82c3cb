"""House rules: what they are, a change to confirm, and the form that rewords a move."""

from collections.abc import Sequence

from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Colour, Field, Form, Menu
from bot.core.cards.entries import EntryDrawers
from bot.core.cards.markup import Markup, bold, lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.house.stored import RulesChanged
from bot.kolmogorov.house.views import HouseList, MoveForm, Proposal
from rules.core.text import Text

drawers = EntryDrawers()

_LISTED = 30


def list_card(t: Speech, view: HouseList) -> Card:
    body = lines(f"### {t('house')}", _entries(t, view.entries) or t("house.none"))
    return Card(body, rows=[_menu(t, view.entries)])


def proposal_card(t: Speech, view: Proposal) -> Card:
    sheets = (
        f"- {bold(shorten(name, 40))}: "
        + "; ".join(t(f"stranding.{one.cause}", entry=one.entry) for one in causes)
        for name, causes in view.stranded
    )
    body = paragraphs(
        lines(f"### {t('house.proposal')}", _names(t, view.entries)),
        lines(f"⚠️ {t('house.would-strand')}", *sheets) if view.stranded else "",
    )
    confirm = Button(
        t.plain("house.confirm"), Route(Action.ADOPT_RULES, argument=view.seal), "danger"
    )
    return Card(body, colour=Colour.MIXED, rows=[[confirm]])


def move_form(t: Speech, view: MoveForm) -> Form:
    move, language = view.move, t.language
    results = [
        Field(
            outcome,
            t.plain(f"house-move.{outcome if move.stat else 'result'}"),
            300,
            result.text[language],
            long=True,
        )
        for outcome, result in move.results.items()
    ]
    fields = [
        Field("name", t.plain("house-move.name"), 32, move.name[language]),
        Field("text", t.plain("house-move.text"), 300, move.text[language], long=True),
    ]
    return Form(move.name[language], Route(Action.EDIT_MOVE, argument=move.id), [*fields, *results])


@drawers.card
def _(event: RulesChanged, t: Speech, entry: Entry) -> Card:
    body = paragraphs(
        lines(f"### 📖 {t('house.changed')}", _entries(t, event.entries)),
        f"⚠️ {t('house.stranded', names=list(event.stranded))}" if event.stranded else "",
    )
    return Card(body, colour=Colour.GM, rows=[_menu(t, event.entries)])


@drawers.line
def _(event: RulesChanged, t: Speech) -> str:
    return t("house.changed")


def _entries(t: Speech, keys: Sequence[str]) -> Markup:
    entries = t.book.entries()
    listed = [
        f"~~{t.of(entries[key].name)}~~" if entries[key].withdrawn else t.of(entries[key].name)
        for key in keys
    ]
    return _cut(t, listed)


def _names(t: Speech, names: Sequence[Text]) -> Markup:
    return _cut(t, [t.of(name) for name in names])


def _cut(t: Speech, listed: Sequence[str]) -> Markup:
    more = [t("house.more", count=len(listed) - _LISTED)] if len(listed) > _LISTED else []
    return Markup(", ".join([*listed[:_LISTED], *more]))


def _menu(t: Speech, keys: Sequence[str]) -> Menu:
    entries = t.book.entries()
    choices = [
        Choice(key, entries[key].name[t.language]) for key in keys if not entries[key].withdrawn
    ]
    return Menu(t.plain("house.read"), Route(Action.RULE), choices[:MENU_LENGTH])
