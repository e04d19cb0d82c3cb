"""The journal a line an entry, the recap, and what an undo would take back."""

import re
from dataclasses import replace

from bot.cards.card import Button, Card, Choice, Colour, Menu, Row
from bot.cards.changes import change_lines
from bot.cards.entries import entry_card, entry_line, excerpt
from bot.cards.markup import Markup, bold, dotted, escape, lines, moment, paragraphs, quote
from bot.cards.prompts import prompt_card
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages import events
from bot.messages.desks import Recap, Told, UndoPreview
from bot.messages.events import Entry
from bot.messages.views import EntryView, LogPage

_MOST_LISTED = 15
_SPOILER = re.compile(r"\|\|.+?\|\|", re.DOTALL)


def entry_view_card(t: Speech, view: EntryView) -> Card:
    card = prompt_card(t, view.prompt) if view.prompt else entry_card(t, view.entry)
    undone = view.entry.words if view.entry.voided_by else ""
    original = "" if view.original is None else quote(view.original) or "—"
    body = paragraphs(
        card.body,
        lines(f"-# {t('undone-words')}", quote(undone)) if undone else "",
        lines(f"-# {t('original')}", original) if original else "",
    )
    return replace(card, body=body, notify=())


def log_card(t: Speech, view: LogPage) -> Card:
    title = "notes" if view.notes else "log"
    if not view.entries:
        return Card(t(f"{title}.empty"))
    whose = "notes" if view.notes else str(view.user_id or "")
    newest, older = (Route(Action.LOG, at, argument=whose) for at in (0, view.entries[-1].number))
    buttons = [
        Button(t.plain("log.newest"), newest, disabled=not view.has_newer),
        Button(t.plain("log.older"), older, disabled=not view.has_older),
    ]
    visible = [entry for entry in view.entries if not isinstance(entry.event, events.Hidden)]
    choices = [Choice(str(one.number), f"#{one.number} · {one.user.name}") for one in visible]
    menu = Menu(t.plain("log.open"), Route(Action.ENTRY), choices)
    listed = (
        lines(entry_line(t, one), f"-# {escape(one.user.name)} · {moment(one.at, 'R')}")
        for one in view.entries
    )
    rows: list[Row] = [menu, buttons] if view.has_older or view.has_newer else [menu]
    return Card(lines(f"### {t(title)}", *listed), rows=rows)


def recap_card(t: Speech, view: Recap) -> Card:
    if not view.told:
        return Card(t("recap.empty"))
    omitted = f"-# {t('recap.omitted', count=view.omitted)}" if view.omitted else ""
    told = (f"{_told(t, one)} [↗]({one.link})" for one in view.told)
    return Card(lines(f"### {t('recap')}", omitted, paragraphs(*told)))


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
        lines(t("undo.changes"), change_lines(t, view.changes)) if view.changes else "",
        f"-# {t('undo.rest')}",
    )
    route = Route(Action.UNDO_FORM, first.number, view.seal)
    confirm = Button(t.plain("undo.confirm", count=1 + len(dependants)), route, "danger")
    return Card(body, colour=Colour.MIXED, rows=[[confirm]])


def _told(t: Speech, told: Told) -> Markup:
    item = told.item
    if not isinstance(item, Entry):
        said = f"{bold(item.speaker)}: {_gist(item.text) or t('recap.message')}"
        return dotted(said, f"*{t('edited')}*" if item.edited else "")
    event = item.event
    if isinstance(event, events.Masterpost | events.MoveAnswered) and not item.voided_by:
        to = f" → {bold(event.character.name)}" if isinstance(event, events.MoveAnswered) else ""
        edited = "" if item.original is None else f"*{t('edited')}*"
        return dotted(f"{bold(item.user.name)}{to}: {_gist(event.text)}", edited)
    prose = event.prompt.text if isinstance(event, events.MoveMade) and not item.voided_by else ""
    return lines(entry_line(t, item), _gist(prose))


def _gist(text: str) -> Markup:
    """Cutting a spoiler short would open it."""
    return excerpt(_SPOILER.sub("▒▒▒", text), 200)
