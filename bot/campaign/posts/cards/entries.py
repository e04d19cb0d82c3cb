"""The cards and log lines of whispers and notes."""

from bot.campaign.posts.stored import Noted, Whispered
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers
from bot.core.cards.markup import Markup, lines
from bot.core.cards.prose import opening, prose
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()


@drawers.line
def _(event: Noted, t: Speech) -> str:
    return t(f"log-line-{event.kind}", text=opening(event.text, 80))


@drawers.card
def _(event: Whispered, t: Speech, entry: Entry) -> Card:
    reply = Button(t.plain("whisper.reply"), Route(Action.WHISPER_FORM, entry.number))
    heard = Button(t.plain("whisper.heard"), Route(Action.WHISPER_HEARD, entry.number))
    buttons = [reply] if event.to or event.heard else [reply, heard]
    return Card(lines(f"**{_addressee(t, event)}**", prose(event.text)), rows=[buttons])


@drawers.line
def _(event: Whispered, t: Speech) -> str:
    return f"{_addressee(t, event)}: {opening(event.text)}"


@drawers.card
def _(event: Noted, t: Speech, entry: Entry) -> Card:
    return Card(lines(f"**{t('note')}**", prose(event.text, titles=True)), colour=Colour.GM)


def _addressee(t: Speech, event: Whispered) -> Markup:
    return t("whisper.to", name=event.to.name) if event.to else t("whisper.to-gm")
