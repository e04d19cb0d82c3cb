"""A sheet before the GM, and the verdict on it."""

from bot.cards import sheets
from bot.cards.card import Button, Card, Colour
from bot.cards.entries import event_card, event_line, excerpt
from bot.cards.markup import Markup, lines, paragraphs, quote
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages import events
from bot.messages.events import Entry
from rules.kolmogorov.dossier import Dossier


@event_card.register
def _(event: events.SheetEvent, t: Speech, entry: Entry) -> Card:
    body = lines(t(f"sheet-event.{event.kind}", name=event.name), quote(event.note))
    if event.kind != "sheet_returned":
        return Card(body, colour=Colour.GM)
    mend = Button(t.plain("sheet.edit"), Route(Action.EDIT), "primary", "✏️")
    return Card(body, colour=Colour.MIXED, rows=[[mend]])


@event_line.register
def _(event: events.SheetSubmitted, t: Speech) -> str:
    return t("log-line.sheet_submitted", text=excerpt(event.dossier.character.name))


@event_card.register
def _(event: events.SheetSubmitted, t: Speech, entry: Entry) -> Card:
    character = event.dossier.character
    state = "over" if entry.overtaken else "revised" if event.replaces else "new"
    body = paragraphs(
        lines(
            f"### 📋 {t(f'submission.{state}')}",
            _differences(t, event.replaces, event.dossier) if event.replaces else "",
            f"⚠️ {t('submission.imported')}" if event.imported else "",
            _adjustments(t, event.dossier) if event.imported else "",
        ),
        sheets.dossier_text(t, event.dossier),
    )
    # The submission's number is its version: a draft that has changed since no longer has it.
    approve, back = (
        Route(to, event.draft, entry.number) for to in (Action.APPROVE, Action.RETURN_FORM)
    )
    buttons = [
        Button(t.plain("submission.approve"), approve, "success"),
        Button(t.plain("submission.return"), back),
        Button(t.plain("sheet.details"), Route(Action.SUBMITTED_DETAILS, entry.number), emoji="📖"),
    ]
    footer = t.plain("sheet.player", name=entry.user.name)
    if entry.overtaken:
        return Card(body, character.name, footer, portrait=character.portrait, rows=[buttons[-1:]])
    return Card(body, character.name, footer, Colour.MIXED, character.portrait, [buttons])


def _differences(t: Speech, old: Dossier, new: Dossier) -> Markup:
    """So that the GM need not compare two sheets by eye."""
    before, after = old.choices(t.book), new.choices(t.book)
    steps = [t(f"step.{step}") for step in after if before[step] != after[step]]
    return t("submission.differences", name=old.character.name, steps=steps, count=len(steps))


def _adjustments(t: Speech, dossier: Dossier) -> str:
    """A file can claim that some GM raised anything."""
    claimed = [
        Markup(f"{t.value(value)} {amount:+}")
        for sheet in (dossier.character, dossier.mech)
        for value, amount in sheet.adjustments.items()
    ]
    return t("submission.adjustments", values=claimed) if claimed else ""
