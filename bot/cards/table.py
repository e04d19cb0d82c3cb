"""Notices, help, the campaign at a glance, and the GM's forms."""

from bot.cards.card import Button, Card, Colour, Field, Form
from bot.cards.markup import bold, dotted, escape, lines, paragraphs, quote
from bot.cards.routes import Action, Route
from bot.cards.sheets import class_name
from bot.cards.speech import Speech
from bot.messages.desks import Confirmation
from bot.messages.views import CampaignView, Files, Notice, ProseForm, Refused
from rules.kolmogorov.sheets import Character
from rules.kolmogorov.terms import CHARACTER_TRACKS

# The action of each of the GM's forms, and the length of its text.
_PROSE = {
    "answer": (Action.ANSWER, 4000),
    "masterpost": (Action.MASTERPOST, 4000),
    "return": (Action.RETURN, 600),  # It has to fit above the sheet in the builder.
    "undo": (Action.UNDO, 300),
    "whisper": (Action.WHISPER, 4000),
}


def notice_card(t: Speech, view: Notice) -> Card:
    files = view.files if isinstance(view, Files) else ()
    return Card(t(f"notice-{view.code}", **view.values), colour=Colour.GOOD, files=files)


def confirmation_card(t: Speech, view: Confirmation) -> Card:
    confirm = Button(
        t.plain(f"{view.what}.confirm"), Route(Action(view.what), view.record), "danger"
    )
    return Card(t(view.what, name=view.name), colour=Colour.BAD, rows=[[confirm]])


def refusal_card(t: Speech, view: Refused) -> Card:
    typed = lines(f"-# {t('refusal-typed')}", quote(view.typed)) if view.typed else ""
    near = t("refusal-near", names=names) if (names := view.values.get("near")) else ""
    reason = lines(t(f"refusal-{view.code}", **view.values), near)
    return Card(paragraphs(reason, typed), colour=Colour.MIXED)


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
        f"### {t('campaign.party')}",
        *(party or [t("campaign.no-party")]),
        f"### {t('campaign.scenes')}",
        *(scenes or [t("campaign.no-scenes")]),
    )
    return Card(body, colour=Colour.GM)


def prose_form(t: Speech, view: ProseForm) -> Form:
    action, limit = _PROSE[view.purpose]
    key = f"form-{view.purpose}"
    text = Field("text", t.plain(f"{key}.label"), limit, hint=t.plain(f"{key}.hint"), long=True)
    title = t.plain(key, number=view.record, name=view.about)
    return Form(title, Route(action, view.record, view.version, view.argument), [text])


def _member(t: Speech, player: str, character: Character) -> str:
    tracks = (
        f"{t.value(track)}\u00a0{character.left(track, t.book)}/{character.rating(track, t.book)}"
        for track in CHARACTER_TRACKS
    )
    shaken = " ⚡" if character.shaken_by else ""
    about = f"{escape(class_name(t, character).lower())} ({escape(player)})"
    return lines(f"{bold(character.name)}{shaken}, {about}", f"-# {dotted(*tracks)}")
