"""The cards and log lines of scenes, masterposts and clocks."""

from bot.campaign.game_cards import cards_of
from bot.campaign.scenes.cards.board import clock_line
from bot.campaign.scenes.stored.events import (
    CastSet,
    ClockSet,
    Masterpost,
    PaceSet,
    PauseSet,
    SceneClosed,
    SceneOpened,
)
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, entry_line, event_line, excerpt
from bot.core.cards.markup import bold, escape, lines, moment, paragraphs
from bot.core.cards.prose import opening, prose, quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from rules.core.reference import Reference

drawers = EntryDrawers()


@drawers.card
def _(event: CastSet, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: CastSet, t: Speech) -> str:
    return t("cast.set", names=[excerpt(one.name, 24) for one in event.cast] or "—")


@drawers.card
def _(event: SceneOpened, t: Speech, entry: Entry) -> Card:
    heading = f"## 🎬 {escape(event.title)}"
    body = paragraphs(
        lines(heading, prose(event.text, titles=True)), cards_of(t).changes(t, event.changes)
    )
    return Card(body, footer=cards_of(t).opening(t), colour=Colour.GM, gist=event_line(event, t))


@drawers.card
def _(event: SceneClosed, t: Speech, entry: Entry) -> Card:
    heading = f"### 🏁 {t('scene.closed', title=event.title)}"
    body = paragraphs(lines(heading, prose(event.text, titles=True)), _freed(t, event.freed))
    summing = Button(t.plain("summary.ask"), Route(Action.SUMMARY_FORM, event.scene), emoji="📜")
    return Card(body, colour=Colour.GM, rows=[[summing]] if event.scene else [])


@drawers.line
def _(event: SceneOpened | SceneClosed, t: Speech) -> str:
    return t(f"log-line-{event.kind}", text=excerpt(event.title))


@drawers.card
def _(event: Masterpost, t: Speech, entry: Entry) -> Card:
    answers = [one for one in event.riders if one.event.voice == "gm"]
    deeds, rows = cards_of(t).riders(t, [one for one in event.riders if one not in answers])
    words = prose(event.text, titles=True)
    body = paragraphs(
        *(_answer(t, one) for one in answers),
        lines("-# ———" if answers else "", words),
        f"🎬 [{t('masterpost.above')} ↗]({event.link})" if event.link else "",
        _freed(t, event.freed),
        deeds,
    )
    footer = t.plain("masterpost.closes", round=event.round) if event.round else ""
    gist = opening(event.text, 100) or t("masterpost.above") if event.riders or event.link else ""
    author = t.plain("masterpost", name=entry.user.name)
    return Card(body, author, footer, Colour.GM, rows=rows, gist=gist)


def _answer(t: Speech, entry: Entry) -> str:
    if entry.voided_by:
        return entry_line(t, entry)
    return lines(f"**→ {escape(entry.event.addressee)}** · #{entry.number}", prose(entry.words))


@drawers.line
def _(event: Masterpost, t: Speech) -> str:
    return t(f"log-line-{event.kind}", text=opening(event.text, 80) or "↗")


@drawers.card
def _(event: ClockSet, t: Speech, entry: Entry) -> Card:
    rest = t.plain("clock.on-rest") if event.clock.on_rest else ""
    return Card(event_line(event, t), footer=rest, colour=Colour.GM)


@drawers.line
def _(event: ClockSet, t: Speech) -> str:
    if event.kind == "clock_removed":
        return t("clock.removed", name=event.clock.name)
    return clock_line(event.clock)


@drawers.card
def _(event: PauseSet, t: Speech, entry: Entry) -> Card:
    body = lines(quoted(event.text), f"### {event_line(event, t)}", t(f"pause.{event.kind}-means"))
    return Card(body, colour=Colour.GM, gist=t(f"pause.{event.kind}"))


@drawers.line
def _(event: PauseSet, t: Speech) -> str:
    if event.until:
        return t("pause.until", at=moment(event.until, "D"))
    return t(f"pause.{event.kind}")


@drawers.card
def _(event: PaceSet, t: Speech, entry: Entry) -> Card:
    due = event.deadline
    deadline = t("board.deadline", at=moment(due, "f"), left=moment(due, "R")) if due else ""
    return Card(lines(event_line(event, t), deadline), colour=Colour.GM)


@drawers.line
def _(event: PaceSet, t: Speech) -> str:
    pace = t("campaign.pace", hours=event.hours)
    return t(f"pace-set.{event.kind}", hours=event.hours, pace=pace)


def _freed(t: Speech, freed: tuple[Reference, ...]) -> str:
    return f"🔓 {t('freed', names=[bold(one.name) for one in freed])}" if freed else ""
