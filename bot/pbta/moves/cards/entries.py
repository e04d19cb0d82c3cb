"""What the journal says of moves."""

from dataclasses import replace

from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import dotted, lines, paragraphs
from bot.core.cards.prose import opening, prose, quoted
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.pbta.common.cards.values import Speech, brief, change_lines
from bot.pbta.moves.cards import moves
from bot.pbta.moves.stored import MoveAnswered, MoveCorrected, MoveMade, OptionPicked, RollCalled
from rules.core.words import tidied

drawers = EntryDrawers()


@drawers.card
def _(event: MoveMade, t: Speech, entry: Entry) -> Card:
    card = moves.move_card(t, event.card)
    return replace(
        card,
        body=lines(quoted(event.text), card.body),
        portrait=tidied("portrait", event.portrait),
        footer=dotted(card.footer, t.plain("pbta-move.settled") if event.settled else ""),
    )


@drawers.line
def _(event: MoveMade, t: Speech) -> str:
    play = event.card.play
    return dotted(
        excerpt(play.who.name),
        moves.title(t, event.card),
        moves.verdict(t, play.roll) if play.roll else "",
        *(brief(t, play.options[key].label, 40) for key in play.picked[:2]),
        opening(event.text),
    )


@drawers.card
def _(event: RollCalled, t: Speech, entry: Entry) -> Card:
    card = moves.call_card(t, event.card)
    return replace(card, body=lines(quoted(event.text), card.body))


@drawers.line
def _(event: RollCalled, t: Speech) -> str:
    names = excerpt(", ".join(one.name for one in event.card.characters), 60)
    return dotted(t("pbta-call.line", move=brief(t, event.card.name)), names, opening(event.text))


@drawers.card
def _(event: OptionPicked, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), event.who.name)


@drawers.line
def _(event: OptionPicked, t: Speech) -> str:
    return dotted(excerpt(event.who.name), f"☑️ {brief(t, event.label)} (#{event.number})")


@drawers.card
def _(event: MoveAnswered, t: Speech, entry: Entry) -> Card:
    about = dotted(f"✒️ #{event.number}", excerpt(event.who.name), brief(t, event.move))
    return Card(lines(f"-# {about}", prose(event.text)), colour=Colour.GM)


@drawers.line
def _(event: MoveAnswered, t: Speech) -> str:
    return dotted(f"✒️ #{event.number}", excerpt(event.who.name), opening(event.text))


@drawers.card
def _(event: MoveCorrected, t: Speech, entry: Entry) -> Card:
    was, now, name = event.was, event.now, excerpt(event.who.name)
    owed = t("pbta-move.pick-awaits", name=name, count=event.owed) if event.owed > 0 else ""
    body = paragraphs(
        lines(
            f"### {t('pbta-move.correction', number=event.number)}",
            dotted(name, brief(t, event.move)),
            f"~~{moves.verdict(t, was)}~~" if was and now and was.total != now.total else "",
            f"**{moves.verdict(t, now)}**" if now else "",
            f"→ {excerpt(event.target.name)}" if event.target else "",
            quoted(event.text),
        ),
        change_lines(t, event.changes),
        owed,
        moves.working(t, now) if now else "",
    )
    pick = Button(t.plain("pbta-move.to-pick"), Route(Action.ENTRY, event.number), "primary")
    return Card(body, colour=Colour.GM, rows=[[pick]] * bool(owed))


@drawers.line
def _(event: MoveCorrected, t: Speech) -> str:
    return dotted(
        t("pbta-move.correction", number=event.number),
        moves.verdict(t, event.now) if event.now else "",
        opening(event.text),
    )
