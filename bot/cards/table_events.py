"""The cards and log lines of a campaign's life: its GMs, scenes, absences and secrets."""

from bot.cards.card import Button, Card, Colour
from bot.cards.changes import change_lines
from bot.cards.entries import event_card, event_line, excerpt
from bot.cards.markup import Markup, bold, dotted, escape, lines, moment, paragraphs, quote
from bot.cards.rounds import clock_line
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.cards.starter import recruit_button
from bot.messages import events
from bot.messages.events import Entry
from rules.kolmogorov.changes import Subject


@event_card.register
def _(event: events.CampaignSet, t: Speech, entry: Entry) -> Card:
    joins = [recruit_button(t)] if event.starter else []
    joins.append(
        Button(t.plain("campaign.join"), Route(Action.CREATE), "secondary" if joins else "primary")
    )
    body = lines(
        f"## {escape(event.name)}", t(f"campaign.{'starter' if event.starter else event.kind}")
    )
    footer = dotted(
        t.plain("campaign.language"),
        t.plain("campaign.pace", hours=event.pace),
        t.plain("campaign.free-moves") if event.free_moves else "",
    )
    return Card(body, footer=footer, colour=Colour.GM, rows=[joins])


@event_line.register
def _(event: events.CampaignSet | events.SheetEvent, t: Speech) -> str:
    return t(f"log-line.{event.kind}", text=excerpt(event.name))


@event_card.register
def _(event: events.GmsChanged | events.CastSet | events.Erased, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@event_line.register
def _(event: events.GmsChanged, t: Speech) -> str:
    return t(f"gms.{event.kind}", name=event.user.name)


@event_line.register
def _(event: events.Erased, t: Speech) -> str:
    return t("erased.retired", name=bold(event.retired)) if event.retired else t("erased")


@event_line.register
def _(event: events.CastSet, t: Speech) -> str:
    return t("cast.set", names=[excerpt(one.name, 24) for one in event.cast] or "—")


@event_card.register
def _(event: events.SceneOpened, t: Speech, entry: Entry) -> Card:
    heading = f"## 🎬 {escape(event.title)}"
    body = paragraphs(lines(heading, escape(event.text)), change_lines(t, event.changes))
    return Card(body, footer=t.plain("scene.opened"), colour=Colour.GM)


@event_card.register
def _(event: events.SceneClosed, t: Speech, entry: Entry) -> Card:
    heading = f"### 🏁 {t('scene.closed', title=event.title)}"
    body = paragraphs(lines(heading, escape(event.text)), _freed(t, event.freed))
    return Card(body, colour=Colour.GM)


@event_line.register
def _(event: events.SceneOpened | events.SceneClosed, t: Speech) -> str:
    return t(f"log-line.{event.kind}", text=excerpt(event.title))


@event_card.register
def _(event: events.Masterpost, t: Speech, entry: Entry) -> Card:
    body = paragraphs(escape(event.text), _freed(t, event.freed))
    footer = t.plain("masterpost.closes", round=event.round) if event.round else ""
    return Card(body, t.plain("masterpost", name=entry.user.name), footer, Colour.GM)


@event_line.register
def _(event: events.Masterpost | events.Noted, t: Speech) -> str:
    return t(f"log-line.{event.kind}", text=excerpt(event.text, 80))


@event_card.register
def _(event: events.PresenceChanged, t: Speech, entry: Entry) -> Card:
    order = lines(t("presence.order") if event.kind == "away" else "", quote(event.text))
    colour = Colour.NEUTRAL if event.kind in ("away", "back") else Colour.GM
    return Card(lines(event_line(event, t), order if event.text else ""), colour=colour)


@event_line.register
def _(event: events.PresenceChanged, t: Speech) -> str:
    return t(
        f"presence.{event.kind}",
        name=bold(excerpt(event.character.name)),
        until=moment(event.until, "D") if event.until else "",
        borrower=event.borrower.name if event.borrower else "",
    )


@event_card.register
def _(event: events.Hidden, t: Speech, entry: Entry) -> Card:
    what = "whisper" if event.whisper else "secret"
    look = Button(t.plain(f"{what}.look"), Route(Action.ENTRY, entry.number), emoji="👁️")
    return Card(f"🤫 {t(f'{what}.hidden')}", rows=[[look]])


@event_line.register
def _(event: events.Hidden, t: Speech) -> str:
    return t("log-line.hidden")


@event_card.register
def _(event: events.Whispered, t: Speech, entry: Entry) -> Card:
    reply = Button(t.plain("whisper.reply"), Route(Action.WHISPER_FORM, entry.number))
    return Card(lines(f"**{_addressee(t, event)}**", escape(event.text)), rows=[[reply]])


@event_line.register
def _(event: events.Whispered, t: Speech) -> str:
    return f"{_addressee(t, event)}: {excerpt(event.text)}"


@event_card.register
def _(event: events.Noted, t: Speech, entry: Entry) -> Card:
    return Card(lines(f"**{t('note')}**", escape(event.text)), colour=Colour.GM)


@event_card.register
def _(event: events.ClockSet, t: Speech, entry: Entry) -> Card:
    rest = t.plain("clock.on-rest") if event.clock.on_rest else ""
    return Card(event_line(event, t), footer=rest, colour=Colour.GM)


@event_line.register
def _(event: events.ClockSet, t: Speech) -> str:
    if event.kind == "clock_removed":
        return t("clock.removed", name=event.clock.name)
    return clock_line(event.clock)


def _addressee(t: Speech, event: events.Whispered) -> Markup:
    return t("whisper.to", name=event.to.name) if event.to else t("whisper.to-gm")


def _freed(t: Speech, freed: tuple[Subject, ...]) -> str:
    return f"🔓 {t('freed', names=[bold(one.name) for one in freed])}" if freed else ""
