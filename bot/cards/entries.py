"""How an event is drawn: as a card, and as a line of the log. Each kind registers both."""

from dataclasses import replace
from functools import singledispatch

from bot.cards.card import Card, Colour
from bot.cards.markup import Markup, dotted, escape, lines, shorten
from bot.cards.speech import Speech
from bot.messages.events import Entry, Event, SheetSubmitted
from bot.messages.letters import EntryLetter


@singledispatch
def event_card(event: Event, t: Speech, entry: Entry) -> Card:
    raise TypeError(f"{type(event).__name__} has no card")


@singledispatch
def event_line(event: Event, t: Speech) -> str:
    raise TypeError(f"{type(event).__name__} has no line")


def letter_card(t: Speech, letter: EntryLetter) -> Card:
    return entry_card(t, letter.entry)


def entry_card(t: Speech, entry: Entry) -> Card:
    card = event_card(entry.event, t, entry)
    numbered = card.footer.startswith("#")
    footer = dotted(
        "" if numbered else f"#{entry.number}",
        t.plain("secret") if entry.secret else "",
        card.footer,
        t.plain("edited") if entry.original is not None and not numbered else "",
    )
    card = replace(
        card, author=card.author or entry.user.name, footer=footer, notify=entry.event.notify
    )
    if not entry.voided_by:
        return card
    body = lines(f"~~{event_line(entry.event, t)}~~", voiding(t, entry))
    return replace(card, body=body, rows=(), colour=Colour.NEUTRAL, notify=(), picture=None)


def entry_line(t: Speech, entry: Entry) -> Markup:
    line = f"{'🤫 ' if entry.secret else ''}{event_line(entry.event, t)}"
    if entry.voided_by:
        line = f"~~{line}~~ {voiding(t, entry, 80)}"
    elif entry.overtaken and not isinstance(entry.event, SheetSubmitted):
        line = f"~~{line}~~ {t('taken-back')}"
    elif entry.original is not None:
        line = dotted(line, f"*{t('edited')}*")
    return Markup(f"**#{entry.number}** {line}")


def voiding(t: Speech, entry: Entry, limit: int = 300) -> Markup:
    reason = excerpt(entry.void_reason, limit)
    return Markup(f"↩️ {t('voided', number=entry.voided_by)}{f': {reason}' if reason else ''}")


def excerpt(text: str, limit: int = 40) -> Markup:
    return escape(shorten(text, limit))
