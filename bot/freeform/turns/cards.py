"""A turn order, on the board and in the journal."""

from bot.campaign.common.cards import results
from bot.campaign.scenes.stored.board import Place, Turn
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.freeform.turns.stored import Placed, TurnsChanged, TurnsSet

drawers = EntryDrawers()


def order_lines(t: Speech, turn: Turn) -> Markup:
    def drawn(place: Place) -> str:
        name = excerpt(place.name, 24)
        return (
            f"▶️\u00a0**{name}**"
            if place in turn.up
            else f"~~{name}~~"
            if place in turn.gone
            else name
        )

    return lines(f"**{t('turns')}**", " → ".join(map(drawn, turn.order)))


def end_button(t: Speech, seal: int) -> Button:
    return Button(t.plain("turns.end-turn"), Route(Action.END_TURN, 0, seal), emoji="⏭️")


def _line(t: Speech, placed: Placed) -> Markup:
    place = placed.place
    figure = "" if place.initiative is None else str(place.initiative).replace("-", "−")
    dice = f"({results.working(t, [placed.roll.but(note='')])})" if placed.roll else ""
    return Markup(f"{dotted(bold(shorten(place.name, 40)), figure)} {dice}".rstrip())


@drawers.card
def _(event: TurnsSet, t: Speech, entry: Entry) -> Card:
    started = event.kind == "turns_started"
    listed = (
        f"{f'{at}.' if started else '-'} {_line(t, one)}" for at, one in enumerate(event.placed, 1)
    )
    how = f"-# {t('turns.how')}" if started else ""
    return Card(
        paragraphs(lines(f"### ⚔️ {t(f'turns.{event.kind}')}", *listed), how), colour=Colour.GM
    )


@drawers.line
def _(event: TurnsSet, t: Speech) -> str:
    names = ", ".join(one.place.name for one in event.placed)
    return dotted(t(f"turns.{event.kind}"), excerpt(names, 80))


@drawers.card
def _(event: TurnsChanged, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t))


@drawers.line
def _(event: TurnsChanged, t: Speech) -> str:
    return t(f"turns.{event.kind}", names=excerpt(", ".join(event.names), 80))
