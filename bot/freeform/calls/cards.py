"""A call for a roll, its form, and settling it."""

from bot.core.cards.card import Button, Card, Colour, Form
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import bold, dotted, escape, lines, shorten
from bot.core.cards.prose import opening, quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.freeform.calls.stored import CallWaived, RollCalled
from bot.freeform.calls.views import CallForm, CallToSettle
from bot.tabletop.rolls.cards import dice_fields

drawers = EntryDrawers()


def call_form(t: Speech, view: CallForm) -> Form:
    route = Route(Action.CALLED_DICE, view.call, view.character.id)
    fields = dice_fields(t, view.names, view.dice, view.comment)
    return Form(shorten(view.character.name, 45), route, fields)


def settling_card(t: Speech, view: CallToSettle) -> Card:
    call, who = view.call, view.character
    buttons = [
        Button(t.plain("free-call.roll-for"), Route(Action.CALLED_ROLL, call, who.id), emoji="🎲"),
        Button(t.plain("free-call.waive"), Route(Action.WAIVE_CALL, call, who.id)),
    ]
    body = dotted(t("free-call.owed", name=bold(who.name), number=call), escape(view.dice))
    return Card(body, colour=Colour.GM, rows=[buttons])


@drawers.card
def _(event: RollCalled, t: Speech, entry: Entry) -> Card:
    names = {one.id: shorten(one.name, 40) for one in event.characters}
    rolled = [name for key, name in names.items() if key in event.rolled]
    excused = [name for key, name in names.items() if key in event.excused]
    owing = [bold(name) for key, name in names.items() if key not in event.rolled + event.excused]
    heading = dotted(t("free-call"), escape(event.dice))
    body = lines(
        f"### 🎲 {heading}",
        t("free-call.owing", names=owing) if owing else "",
        f"-# {t('free-call.done', names=rolled)}" if rolled else "",
        f"-# {t('free-call.excused', names=excused)}" if excused else "",
        quoted(event.text),
    )
    roll = Button(
        t.plain("free-call.roll"), Route(Action.CALLED_ROLL, entry.number), "primary", "🎲"
    )
    other = Button(t.plain("free-call.other"), Route(Action.CALLED_FORM, entry.number))
    return Card(
        body, colour=Colour.GM, rows=[[roll, other] if event.dice else [roll]] * bool(owing)
    )


@drawers.line
def _(event: RollCalled, t: Speech) -> str:
    names = excerpt(", ".join(one.name for one in event.characters), 60)
    return dotted(t("free-call"), names, excerpt(event.dice), opening(event.text))


@drawers.card
def _(event: CallWaived, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: CallWaived, t: Speech) -> str:
    return t("free-call.waived", name=excerpt(event.character.name), number=event.call)
