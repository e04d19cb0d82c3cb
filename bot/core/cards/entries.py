"""How an event is drawn: as a card, and as a line of the log. Each kind has both."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import singledispatch
from typing import Any

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.markup import Markup, dotted, escape, lines, shorten
from bot.core.cards.prose import opening
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry, Event, Hidden
from bot.core.letters import EntryLetter


@singledispatch
def event_card(event: Event, t: Speech, entry: Entry) -> Card:
    raise TypeError(f"{type(event).__name__} has no card")


@singledispatch
def event_line(event: Event, t: Speech) -> str:
    raise TypeError(f"{type(event).__name__} has no line")


@dataclass
class EntryDrawers:
    """One module's cards and lines, each for the event that its first argument is typed as."""

    cards: list[Callable[..., Card]] = field(default_factory=list)
    lines: list[Callable[..., str]] = field(default_factory=list)

    def card(self, drawer: Callable[[Any, Speech, Entry], Card]) -> None:
        self.cards.append(drawer)

    def line(self, drawer: Callable[[Any, Speech], str]) -> None:
        self.lines.append(drawer)

    def install(self) -> None:
        for card in self.cards:
            event_card.register(card)
        for line in self.lines:
            event_line.register(line)


drawers = EntryDrawers()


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
    struck = replace(card, body=body, gist=voiding(t, entry, 80), colour=Colour.NEUTRAL)
    return replace(struck, rows=(), notify=(), picture=None)


def entry_line(t: Speech, entry: Entry) -> Markup:
    line = f"{'🤫 ' if entry.secret else ''}{event_line(entry.event, t)}"
    if entry.voided_by:
        line = f"~~{line}~~ {voiding(t, entry, 80)}"
    elif entry.overtaken and entry.event.told == "folded":
        line = f"~~{line}~~ {t('taken-back')}"
    elif entry.original is not None:
        line = dotted(line, f"*{t('edited')}*")
    return Markup(f"**#{entry.number}** {line}")


def voiding(t: Speech, entry: Entry, limit: int = 300) -> Markup:
    reason = opening(entry.void_reason, limit)
    return Markup(f"↩️ {t('voided', number=entry.voided_by)}{f': {reason}' if reason else ''}")


def excerpt(text: str, limit: int = 40) -> Markup:
    return escape(shorten(text, limit))


@drawers.card
def _(event: Hidden, t: Speech, entry: Entry) -> Card:
    what = "whisper" if event.whisper else "confided" if event.confided else "secret"
    look = Button(t.plain(f"{what}.look"), Route(Action.ENTRY, entry.number), emoji="👁️")
    return Card(f"🤫 {t(f'{what}.hidden')}", rows=[[look]])


@drawers.line
def _(event: Hidden, t: Speech) -> str:
    return t("log-line-hidden")
