"""The card and the log line of an erasure."""

from bot.campaign.records.stored.events import Erased
from bot.core.cards.card import Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line
from bot.core.cards.markup import bold
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()


@drawers.card
def _(event: Erased, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: Erased, t: Speech) -> str:
    *before, last = map(bold, (event.retired, *event.others))
    key = "erased.several" if before else "erased.retired" if event.retired else "erased"
    return t(key, names=before, name=last)
