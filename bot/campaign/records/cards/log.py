"""The journal a line an entry, and the recap."""

from dataclasses import replace

from bot.campaign.records.views import EntryView, LogPage, Recap, Told
from bot.campaign.story.cards import story_button
from bot.core.cards.card import Button, Card, Choice, Menu, Row, illustrated
from bot.core.cards.drawing import draw_card
from bot.core.cards.entries import entry_card, entry_line
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, moment, paragraphs
from bot.core.cards.prose import opening, quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry, Hidden


def entry_view_card(t: Speech, view: EntryView) -> Card:
    card = draw_card(t, view.prompt) if view.prompt else entry_card(t, view.entry)
    undone = view.entry.words if view.entry.voided_by else ""
    original = "" if view.original is None else quoted(view.original) or "—"
    body = paragraphs(
        card.body,
        lines(f"-# {t('undone-words')}", quoted(undone)) if undone else "",
        lines(f"-# {t('original')}", original) if original else "",
    )
    return illustrated(replace(card, body=body, notify=()), view.picture)


def _maker(entry: Entry) -> str:
    """What the bot does unasked has none."""
    return entry.user.name and f"{escape(entry.user.name)} · "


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
    visible = [entry for entry in view.entries if not isinstance(entry.event, Hidden)]
    choices = [
        Choice(str(one.number), f"#{one.number} · {one.user.name or '—'}") for one in visible
    ]
    menu = Menu(t.plain("log.open"), Route(Action.ENTRY), choices)
    listed = (
        lines(entry_line(t, one), f"-# {_maker(one)}{moment(one.at, 'R')}") for one in view.entries
    )
    rows: list[Row] = [menu, buttons] if view.has_older or view.has_newer else [menu]
    return Card(lines(f"### {t(title)}", *listed), rows=rows)


def recap_card(t: Speech, view: Recap) -> Card:
    if not view.told:
        return Card(t("recap.empty"), rows=[[story_button(t)]])
    how_many = "recap.countless" if view.countless else "recap.omitted"
    omitted = f"-# {t(how_many, count=view.omitted)}" if view.omitted else ""
    told = (f"{_told(t, one)} [↗]({one.link})" for one in view.told)
    return Card(lines(f"### {t('recap')}", omitted, paragraphs(*told)), rows=[[story_button(t)]])


def _told(t: Speech, told: Told) -> Markup:
    item = told.item
    if not isinstance(item, Entry):
        said = f"{bold(item.speaker)}: {opening(item.text, 200) or t('recap.message')}"
        return dotted(said, f"*{t('edited')}*" if item.edited else "")
    event = item.event
    if event.voice == "gm" and not item.voided_by:
        to = f" → {bold(event.addressee)}" if event.addressee else ""
        edited = "" if item.original is None else f"*{t('edited')}*"
        said = opening(event.words, 200) or t("recap.message")
        return dotted(f"{bold(item.user.name)}{to}: {said}", edited)
    words = event.words if event.voice == "player" and not item.voided_by else ""
    return lines(entry_line(t, item), opening(words, 200))
