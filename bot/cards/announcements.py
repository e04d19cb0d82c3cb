"""The card of each journal entry."""

from dataclasses import replace
from typing import assert_never

from bot.cards import dice, sheets
from bot.cards.card import Button, Card, Colour
from bot.cards.changes import change_lines
from bot.cards.markup import Markup, bold, dotted, escape, lines, paragraphs, quote
from bot.cards.prompts import prompt_card
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages import events
from bot.messages.events import Entry
from bot.messages.letters import EntryLetter
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.dossier import Dossier


def letter_card(t: Speech, letter: EntryLetter) -> Card:
    return entry_card(t, letter.entry)


def entry_card(t: Speech, entry: Entry) -> Card:
    event = entry.event
    if isinstance(event, events.PromptEvent):
        card = prompt_card(t, event.prompt)
        if isinstance(event, events.LuckSpent):
            card = replace(card, body=lines(card.body, quote(event.text)))
        return replace(card, notify=event.notify)
    card = _card(t, entry, event)
    secret = t.plain("secret") if entry.secret else ""
    footer = dotted(f"#{entry.number}", secret, card.footer)
    return replace(card, author=card.author or entry.user.name, footer=footer, notify=event.notify)


def _card(t: Speech, entry: Entry, event: events.PlainEvent) -> Card:  # noqa: C901 - one case each
    match event:
        case events.DiceRolled():
            return dice.roll_card(t, event)
        case events.DamageRolled():
            return dice.damage_card(t, event)
        case events.Hidden():
            look = Button(t.plain("secret.look"), Route(Action.ENTRY, entry.number), emoji="👁️")
            return Card(f"🤫 {t('secret.rolled')}", rows=[[look]])
        case events.CampaignSet():
            return _campaign(t, event)
        case events.SceneOpened():
            heading = f"## 🎬 {escape(event.title)}"
            body = paragraphs(lines(heading, escape(event.text)), change_lines(t, event.changes))
            return Card(body, footer=t.plain("scene.opened"), colour=Colour.GM)
        case events.SceneClosed():
            heading = f"### 🏁 {t('scene.closed', title=event.title)}"
            body = paragraphs(lines(heading, escape(event.text)), _freed(t, event.freed))
            return Card(body, colour=Colour.GM)
        case events.Masterpost():
            body = paragraphs(escape(event.text), _freed(t, event.freed))
            return Card(body, t.plain("masterpost", name=entry.user.name), colour=Colour.GM)
        case events.MoveAnswered():
            move = t.book.moves[event.move].name
            about = t.plain(
                "answer.about", number=event.number, name=event.character.name, move=move
            )
            author = t.plain("answer", name=entry.user.name)
            return Card(escape(event.text), author, about, Colour.GM)
        case events.SheetSubmitted():
            return _submission(t, entry, event)
        case events.SheetEvent():
            verdict = t(f"sheet-event.{event.kind}", name=event.name)
            returned = event.kind == "sheet_returned"
            mend = [Button(t.plain("sheet.edit"), Route(Action.EDIT), "primary", "✏️")]
            colour = Colour.MIXED if returned else Colour.GM
            return Card(lines(verdict, quote(event.note)), colour=colour, rows=[mend] * returned)
        case events.Adjusted():
            body = lines(t("adjusted"), change_lines(t, event.changes), quote(event.reason))
            return Card(body, colour=Colour.GM)
        case events.Spent():
            body = lines(quote(event.text), change_lines(t, event.changes))
            return Card(body, event.character.name)
        case events.LevelGranted():
            body = lines(f"### ⭐ {t('level-granted')}", change_lines(t, event.changes))
            return Card(body, colour=Colour.GOOD, rows=[[sheets.trait_button(t)]])
        case events.TraitTaken():
            trait = t.book.traits[event.trait]
            body = lines(f"### ⭐ {t('new-trait', trait=trait.name)}", t.of(trait.text))
            return Card(body, event.character.name, colour=Colour.GOOD)
    assert_never(event)


def _campaign(t: Speech, event: events.CampaignSet) -> Card:
    join = Button(t.plain("campaign.join"), Route(Action.CREATE), "primary")
    body = lines(f"## {escape(event.name)}", t(f"campaign.{event.kind}"))
    return Card(body, footer=t.plain("campaign.language"), colour=Colour.GM, rows=[[join]])


def _freed(t: Speech, freed: tuple[Subject, ...]) -> str:
    return f"🔓 {t('freed', names=[bold(one.name) for one in freed])}" if freed else ""


def _submission(t: Speech, entry: Entry, event: events.SheetSubmitted) -> Card:
    character = event.dossier.character
    body = paragraphs(
        lines(
            f"### 📋 {t('submission.revised' if event.replaces else 'submission.new')}",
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
