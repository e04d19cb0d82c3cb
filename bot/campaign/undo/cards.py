"""An undoing: its preview, and its card."""

from bot.campaign.game_cards import cards_of
from bot.campaign.undo.stored import Undone
from bot.campaign.undo.views import UndoPreview
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, entry_line, excerpt
from bot.core.cards.markup import bold, dotted, entry_numbers, lines, paragraphs
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()

_MOST_LISTED = 15


def undo_card(t: Speech, view: UndoPreview) -> Card:
    first, *later = view.entries
    dependants = [one for one in later if one.number not in view.landing_again]
    again = [entry_line(t, one) for one in later if one.number in view.landing_again]
    listed = [entry_line(t, one) for one in dependants[:_MOST_LISTED]]
    more = len(dependants) - len(listed)
    body = paragraphs(
        lines(f"### {t('undo')}", entry_line(t, first)),
        lines(t("undo.dependants"), *listed, t("undo.more", count=more) if more else "")
        if dependants
        else "",
        lines(t("undo.again"), *again[:_MOST_LISTED]) if again else "",
        f"⚠️ {t('undo.leaving', names=[*map(bold, view.leaving)])}" if view.leaving else "",
        lines(t("undo.changes"), cards_of(t).changes(t, view.changes)) if view.changes else "",
        f"-# {t('undo.rest')}",
    )
    route = Route(Action.UNDO_FORM, first.number, view.seal)
    confirm = Button(t.plain("undo.confirm", count=1 + len(dependants)), route, "danger")
    return Card(body, colour=Colour.MIXED, rows=[[confirm]])


@drawers.card
def _(event: Undone, t: Speech, entry: Entry) -> Card:
    body = lines(
        f"### ↩️ {_undone(t, event)}",
        cards_of(t).changes(t, event.changes),
        quoted(event.reason),
    )
    return Card(body, colour=Colour.GM)


@drawers.line
def _(event: Undone, t: Speech) -> str:
    return dotted(_undone(t, event), excerpt(event.reason))


def _undone(t: Speech, event: Undone) -> str:
    return t(event.kind, numbers=entry_numbers(event.numbers))
