"""The journal, a line an entry."""

from dataclasses import replace
from typing import assert_never

from bot.cards import dice
from bot.cards.announcements import entry_card
from bot.cards.card import Button, Card, Choice, Menu
from bot.cards.changes import change_lines
from bot.cards.markup import Markup, dotted, escape, lines, shorten
from bot.cards.prompts import prompt_card, verdict
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages import events
from bot.messages.events import Entry
from bot.messages.views import EntryView, LogPage

_EXCERPT = 40


def entry_view_card(t: Speech, view: EntryView) -> Card:
    card = prompt_card(t, view.prompt) if view.prompt else entry_card(t, view.entry)
    return replace(card, notify=())


def log_card(t: Speech, view: LogPage) -> Card:
    if not view.entries:
        return Card(t("log.empty"))
    whose = str(view.user_id or "")
    older = Route(Action.LOG, view.entries[-1].number, argument=whose)
    buttons = [
        Button(
            t.plain("log.newest"), Route(Action.LOG, argument=whose), disabled=not view.has_newer
        ),
        Button(t.plain("log.older"), older, disabled=not view.has_older),
    ]
    visible = [entry for entry in view.entries if not isinstance(entry.event, events.Hidden)]
    choices = [Choice(str(one.number), f"#{one.number} · {one.user.name}") for one in visible]
    menu = Menu(t.plain("log.open"), Route(Action.ENTRY), choices)
    body = lines(f"### {t('log')}", *(_line(t, entry) for entry in view.entries))
    return Card(body, rows=[menu, buttons] if view.has_older or view.has_newer else [menu])


def _line(t: Speech, entry: Entry) -> Markup:
    secret = "🤫 " if entry.secret else ""
    return lines(
        f"**#{entry.number}** {secret}{_summary(t, entry.event)}",
        f"-# {escape(entry.user.name)} · <t:{int(entry.at.timestamp())}:R>",
    )


def _summary(t: Speech, event: events.AnyEvent) -> str:  # noqa: C901 - one case each
    match event:
        case events.DiceRolled(roll=roll):
            return dotted(f"{dice.formula(t, roll)} = **{roll.total}**", _excerpt(event.comment))
        case events.DamageRolled():
            return dotted(dice.damage_total(t, event.damage), _excerpt(event.comment))
        case events.MoveMade(prompt=prompt):
            move, roll_ = t.of(t.book.moves[prompt.play.move].name), prompt.play.roll
            return dotted(
                _excerpt(prompt.play.actor.name), move, verdict(t, roll_) if roll_ else ""
            )
        case events.OptionPicked(prompt=prompt):
            option = t.book.moves[prompt.play.move].options[prompt.play.picked[-1]]
            return t("log-line.option_picked", number=prompt.number, option=option.label)
        case events.LuckSpent():
            return t("log-line.luck_spent", number=event.prompt.number)
        case events.DamageDealt():
            hit = event.prompt.hit
            return dotted(f"💥 {_excerpt(hit.target.name)}", dice.damage_total(t, hit.damage))
        case events.RollRequested():
            name, asked = _excerpt(event.prompt.character.name), t.book.moves[event.prompt.move]
            return t("log-line.roll_requested", name=name, move=asked.name)
        case events.MoveAnswered():
            return t("log-line.move_answered", number=event.number, text=_excerpt(event.text))
        case events.Adjusted():
            return dotted(t("adjusted"), change_lines(t, event.changes), _excerpt(event.reason))
        case events.Spent():
            return change_lines(t, event.changes)
        case events.LevelGranted():
            names = dict.fromkeys(change.subject.name for change in event.changes)
            return t("log-line.level_granted", text=_excerpt(", ".join(names)))
        case events.TraitTaken():
            trait = t("new-trait", trait=t.book.traits[event.trait].name)
            return dotted(_excerpt(event.character.name), trait)
        case events.SheetSubmitted():
            return t("log-line.sheet_submitted", text=_excerpt(event.dossier.character.name))
        case events.Hidden():
            return t("log-line.hidden")
        case (
            events.CampaignSet(name=text)
            | events.SheetEvent(name=text)
            | events.SceneOpened(title=text)
            | events.SceneClosed(title=text)
            | events.Masterpost(text=text)
        ):
            return t(f"log-line.{event.kind}", text=_excerpt(text))
    assert_never(event)


def _excerpt(text: str) -> Markup:
    return escape(shorten(text, _EXCERPT))
