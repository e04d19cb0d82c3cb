"""A roll's card, and its form."""

from bot.campaign.common.cards import results
from bot.core.cards.card import Card, Field, Form
from bot.core.cards.entries import EntryDrawers, excerpt
from bot.core.cards.markup import dotted, escape, lines
from bot.core.cards.prose import remark, veiled
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.tabletop.rolls.stored import Rolled
from bot.tabletop.rolls.views import DiceForm
from rules.core.notation import MAX_LENGTH

drawers = EntryDrawers()


def dice_form(t: Speech, view: DiceForm) -> Form:
    return Form(t.plain("dice-form.title"), Route(Action.DICE), dice_fields(t, view.names))


def dice_fields(t: Speech, names: list[str], dice: str = "") -> list[Field]:
    hint, about = t.plain("dice-form.hint"), ", ".join(names)
    return [
        Field("dice", t.plain("dice-form.dice"), MAX_LENGTH, dice, hint, about=about),
        Field("comment", t.plain("dice-form.comment"), 300, required=False),
    ]


@drawers.card
def _(event: Rolled, t: Speech, entry: Entry) -> Card:
    title = f"{escape(event.title)}: " if event.title else ""
    heading = f"### 🎲 {title}{results.summary(t, event.results)}"
    # The comment on all the rolls stands apart from a note on the last.
    gap = "\n" if event.comment and event.results[-1].note else ""
    body = lines(heading, results.working(t, event.results) + gap, remark(event.comment))
    footer = t.plain("roll-answers", number=event.answers) if event.answers else ""
    return Card(body, event.character, footer)


@drawers.line
def _(event: Rolled, t: Speech) -> str:
    return dotted(
        excerpt(event.character),
        excerpt(event.title),
        results.summary(t, event.results, "**"),
        results.notes(event.results),
        excerpt(veiled(event.comment)),
    )
