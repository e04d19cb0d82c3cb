"""What the journal says of sheets."""

from bot.campaign.game_cards import cards_of
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import bold, dotted, lines
from bot.core.cards.prose import opening, quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.tabletop.characters.cards.sheets import senders_buttons, sheet_text, withdraw_button
from bot.tabletop.characters.stored import CharacterEvent, SheetEdited, SheetShown, ValuesAdjusted
from rules.core.words import tidied

drawers = EntryDrawers()

_MOST_IN_LINE = 3


@drawers.card
def _(event: SheetShown, t: Speech, entry: Entry) -> Card:
    verdicts = [
        Button(t.plain("character.admit"), Route(Action.ADMIT, entry.number), "success"),
        Button(t.plain("character.decline"), Route(Action.DECLINE_FORM, entry.number)),
    ]
    waits = event.kind == "character_applied" and not entry.overtaken
    return Card(
        sheet_text(t, event.sheet, t(f"character-event.{event.kind}", name=event.sheet.name)),
        footer=t.plain("character.over") if entry.overtaken else "",
        portrait=tidied("portrait", event.sheet.portrait),
        rows=[verdicts, [withdraw_button(t, entry.number)]] * waits,
    )


@drawers.line
def _(event: SheetShown, t: Speech) -> str:
    return t(f"character-event.{event.kind}", name=excerpt(event.sheet.name))


@drawers.card
def _(event: CharacterEvent, t: Speech, entry: Entry) -> Card:
    waits = event.kind == "character_declined" and not entry.overtaken
    return Card(
        lines(t(f"character-event.{event.kind}", name=bold(event.name)), quoted(event.text)),
        colour=Colour.NEUTRAL if event.kind == "character_withdrawn" else Colour.GM,
        rows=[senders_buttons(t, entry.number)] * waits,
    )


@drawers.line
def _(event: CharacterEvent, t: Speech) -> str:
    return dotted(t(f"character-event.{event.kind}", name=excerpt(event.name)), opening(event.text))


@drawers.card
def _(event: SheetEdited, t: Speech, entry: Entry) -> Card:
    heading = event_line(event, t)
    return Card(lines(heading, cards_of(t).changes(t, event.changes)), gist=heading)


@drawers.line
def _(event: SheetEdited, t: Speech) -> str:
    return t("character-event.sheet_edited", name=excerpt(event.character.name))


@drawers.card
def _(event: ValuesAdjusted, t: Speech, entry: Entry) -> Card:
    return Card(lines(cards_of(t).changes(t, event.changes), quoted(event.text)))


@drawers.line
def _(event: ValuesAdjusted, t: Speech) -> str:
    shown = cards_of(t).changes(t, event.changes[:_MOST_IN_LINE]).splitlines()
    return dotted(*shown, "…" * (len(event.changes) > _MOST_IN_LINE), opening(event.text))
