"""The table's news of pages. A page's text is a button away, where its reader is checked."""

from bot.campaign.codex.cards.pages import MARKS, reward_buttons
from bot.campaign.codex.stored import PageChanged, PageEdited
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line
from bot.core.cards.markup import bold, shorten
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()


@drawers.card
def _(event: PageChanged, t: Speech, entry: Entry) -> Card:
    settled = event.kind == "page_settled"
    buttons = [Button(t.plain("codex.read"), Route(Action.CODEX_PAGE, event.page), emoji="📖")]
    buttons += reward_buttons(t, event.page) if settled and event.topic == "goal" else []
    return Card(event_line(event, t), colour=Colour.GOOD if settled else Colour.GM, rows=[buttons])


@drawers.line
def _(event: PageChanged, t: Speech) -> str:
    said = t(
        f"page-news.{'confided' if event.to else event.kind}",
        name=bold(shorten(event.title, 60)),
        topic=event.topic,
        to=event.to.name if event.to else "",
    )
    return f"{MARKS[event.topic]} {said}"


@drawers.card
def _(event: PageEdited, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: PageEdited, t: Speech) -> str:
    return t(f"page-news.{event.kind}", name=bold(shorten(event.title, 60)))
