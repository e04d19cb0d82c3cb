"""The campaign at a glance, and the cards of its settings and its GMs."""

from typing import Any

from bot.campaign.agreement.cards import agreement_text, table_buttons
from bot.campaign.game_cards import cards_of
from bot.campaign.scenes.cards.board import pause_line
from bot.campaign.setup.stored import CampaignSet, GmsChanged
from bot.campaign.setup.views import CampaignView
from bot.core.cards.card import Button, Card, Colour
from bot.core.cards.entries import EntryDrawers, event_line, excerpt
from bot.core.cards.markup import bold, dotted, escape, lines
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry

drawers = EntryDrawers()


def campaign_card(t: Speech, view: CampaignView) -> Card:
    party = [_member(t, player, character) for player, character in view.party]
    scenes = [f"- <#{thread}>" for thread in view.scenes]
    body = lines(
        f"## {escape(view.name)}",
        dotted(
            t("campaign.gms", names=view.gms),
            t(f"language.{view.language}"),
            t("campaign.pace", hours=view.pace),
        ),
        pause_line(t, view.pause) if view.pause else "",
        agreement_text(t, view.agreement),
        f"### {t('campaign.party')}",
        *(party or [t("campaign.no-party")]),
        f"### {t('campaign.scenes')}",
        *(scenes or [t("campaign.no-scenes")]),
    )
    edit = [Button(t.plain("agreement.edit"), Route(Action.AGREEMENT_FORM))] if view.gm else []
    return Card(body, colour=Colour.GM, rows=[table_buttons(t), edit])


def _member(t: Speech, player: str, sheet: Any) -> str:  # noqa: ANN401
    game = cards_of(t)
    mark, details = game.in_party(t, sheet)
    calling = (named := escape(game.calling(t, sheet))) and f", {named}"
    return lines(
        f"{bold(sheet.name)}{mark}{calling} ({escape(player)})", details and f"-# {details}"
    )


@drawers.card
def _(event: CampaignSet, t: Speech, entry: Entry) -> Card:
    joins = cards_of(t).ways_in(t, starter=event.starter)
    kind = "starter" if event.starter else event.kind
    words = cards_of(t).welcome(t) if kind == "campaign_started" else t(f"campaign.{kind}")
    body = lines(f"## {escape(event.name)}", words)
    footer = dotted(
        t.plain("campaign.language"),
        t.plain("campaign.pace", hours=event.pace),
        t.plain("campaign.free-moves") if event.free_moves else "",
        t.plain("campaign-approval") if event.approval else "",
    )
    return Card(body, footer=footer, colour=Colour.GM, rows=[joins], gist=event_line(event, t))


@drawers.line
def _(event: CampaignSet, t: Speech) -> str:
    return t(f"log-line-{event.kind}", text=excerpt(event.name))


@drawers.card
def _(event: GmsChanged, t: Speech, entry: Entry) -> Card:
    return Card(event_line(event, t), colour=Colour.GM)


@drawers.line
def _(event: GmsChanged, t: Speech) -> str:
    return t(f"gms.{event.kind}", name=event.user.name)
