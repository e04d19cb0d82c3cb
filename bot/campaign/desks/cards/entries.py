"""The card and the log line of an absence."""

from bot.campaign.desks.stored import PresenceChanged
from bot.core.cards.card import Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import bold, lines, moment
from bot.core.cards.prose import quoted
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()


@drawers.card
def _(event: PresenceChanged, t: Speech, entry: Entry) -> Card:
    order = lines(t("presence.order") if event.kind == "away" else "", quoted(event.text))
    colour = Colour.NEUTRAL if event.kind in ("away", "back") else Colour.GM
    return Card(lines(event_line(event, t), order if event.text else ""), colour=colour)


@drawers.line
def _(event: PresenceChanged, t: Speech) -> str:
    *before, last = (bold(excerpt(one.name)) for one in (event.character, *event.others))
    return t(
        f"presence.{event.kind}{'-several' if before else ''}",
        names=before,
        name=last,
        until=moment(event.until, "D") if event.until else "",
        borrower=event.borrower.name if event.borrower else "",
    )
