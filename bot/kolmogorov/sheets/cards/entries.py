"""A sheet before the GM, the verdict on it, and its later levels."""

from bot.campaign.story.cards import story_button
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, excerpt
from bot.core.cards.markup import Markup, dotted, lines, paragraphs
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.changes import change_lines
from bot.kolmogorov.common.cards.speech import Speech, value_name
from bot.kolmogorov.sheets.cards import sheets
from bot.kolmogorov.sheets.stored import LevelGranted, SheetEvent, SheetSubmitted, TraitTaken
from rules.kolmogorov.dossier import Dossier

drawers = EntryDrawers()


@drawers.card
def _(event: SheetEvent, t: Speech, entry: Entry) -> Card:
    body = lines(t(f"sheet-event.{event.kind}", name=event.name), quoted(event.note))
    if event.kind != "sheet_returned":
        way_in = [story_button(t)] if event.kind == "sheet_approved" else []
        return Card(body, colour=Colour.GM, rows=[way_in])
    mend = Button(t.plain("sheet.edit"), Route(Action.EDIT), "primary", "✏️")
    return Card(body, colour=Colour.MIXED, rows=[[mend]])


@drawers.line
def _(event: SheetSubmitted, t: Speech) -> str:
    return t("log-line-sheet_submitted", text=excerpt(event.dossier.character.name))


@drawers.card
def _(event: SheetSubmitted, t: Speech, entry: Entry) -> Card:
    character = event.dossier.character
    state = "over" if entry.overtaken else "revised" if event.replaces else "new"
    body = paragraphs(
        lines(
            f"### 📋 {t(f'submission.{state}')}",
            f"-# {t('submission.over-why')}" if entry.overtaken else "",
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
        Markup(f"{value_name(t, value)} {amount:+}")
        for sheet in (dossier.character, dossier.mech)
        for value, amount in sheet.adjustments.items()
    ]
    return t("submission.adjustments", values=claimed) if claimed else ""


@drawers.line
def _(event: SheetEvent, t: Speech) -> str:
    return t(f"log-line-{event.kind}", text=excerpt(event.name))


@drawers.card
def _(event: LevelGranted, t: Speech, entry: Entry) -> Card:
    body = lines(
        f"### ⭐ {t('level-granted')}", change_lines(t, event.changes), quoted(event.reason)
    )
    return Card(body, colour=Colour.GOOD, rows=[[sheets.trait_button(t)]])


@drawers.line
def _(event: LevelGranted, t: Speech) -> str:
    names = dict.fromkeys(change.subject.name for change in event.changes)
    return t("log-line-level_granted", text=excerpt(", ".join(names)))


@drawers.card
def _(event: TraitTaken, t: Speech, entry: Entry) -> Card:
    trait = t.book.traits[event.trait]
    body = lines(f"### ⭐ {t('new-trait', trait=trait.name)}", t.of(trait.text))
    return Card(body, event.character.name, colour=Colour.GOOD)


@drawers.line
def _(event: TraitTaken, t: Speech) -> str:
    trait = t("new-trait", trait=t.book.traits[event.trait].name)
    return dotted(excerpt(event.character.name), trait)
