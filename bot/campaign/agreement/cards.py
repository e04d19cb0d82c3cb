"""The agreement's card and form, and the X-card."""

from bot.campaign.agreement.stored import LENGTHS, AgreementSet, XCardPlayed
from bot.campaign.agreement.views import AgreementForm, XCardQuestion
from bot.campaign.setup.stored import Agreement
from bot.campaign.story.cards import story_button
from bot.core.cards.card import Button, Card, Colour, Field, Form
from bot.core.cards.entries import EntryDrawers, event_line
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs
from bot.core.cards.prose import prose, remark
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()


def agreement_text(t: Speech, agreement: Agreement) -> Markup:
    terms = {"rhythm": agreement.rhythm, "kept_out": agreement.kept_out}
    return paragraphs(
        prose(agreement.pitch.text),
        *(
            lines(f"**{t(f'agreement.{key}')}**", prose(one.text))
            for key, one in terms.items()
            if one
        ),
    )


def table_buttons(t: Speech) -> list[Button]:
    return [
        Button(t.plain("agreement.join"), Route(Action.JOIN), "primary"),
        story_button(t),
        Button(t.plain("x-card"), Route(Action.X_CARD), emoji="✋"),
    ]


def agreement_form(t: Speech, view: AgreementForm) -> Form:
    fields = [
        Field(
            key,
            t.plain(f"agreement.{key}"),
            limit,
            getattr(view.agreement, key).text,
            t.plain(f"agreement-hint.{key}"),
            long=key != "rhythm",
            required=False,
        )
        for key, limit in LENGTHS.items()
    ]
    return Form(t.plain("agreement"), Route(Action.AGREEMENT), fields)


def x_card_question(t: Speech, _: XCardQuestion) -> Card:
    buttons = [
        Button(t.plain("x-card.ask-stop"), Route(Action.X_CARD, argument="stop"), "danger"),
        Button(t.plain("x-card.ask-steer"), Route(Action.X_CARD, argument="steer")),
    ]
    return Card(t("x-card.how"), rows=[buttons])


@drawers.card
def _(event: AgreementSet, t: Speech, entry: Entry) -> Card:
    body = lines(f"## {escape(event.name)}", agreement_text(t, event.agreement))
    footer = dotted(t.plain("campaign.language"), t.plain("campaign.pace", hours=event.pace))
    gist = event_line(event, t)
    return Card(body, footer=footer, colour=Colour.GM, rows=[table_buttons(t)], gist=gist)


@drawers.line
def _(event: AgreementSet, t: Speech) -> str:
    return t("agreement")


@drawers.card
def _(event: XCardPlayed, t: Speech, entry: Entry) -> Card:
    body = lines(f"### {event_line(event, t)}", remark(event.subject), f"-# {t('x-card.means')}")
    return Card(body, t.plain("x-card"), colour=Colour.BAD if event.stop else Colour.MIXED)


@drawers.line
def _(event: XCardPlayed, t: Speech) -> str:
    return t("x-card.stop" if event.stop else "x-card.steer")
