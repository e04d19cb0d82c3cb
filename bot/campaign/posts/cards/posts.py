"""The forms for a post, and what its author is told."""

from dataclasses import replace

from bot.campaign.posts.stored import Unreadable
from bot.campaign.posts.views import MessageMenu, Posted, Unrolled, VoiceForm
from bot.core.cards.card import Button, Card, Colour, Field, Form
from bot.core.cards.markup import lines
from bot.core.cards.notices import refusal_card
from bot.core.cards.prose import opening
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.views import Refused
from rules.core.words import WORD_LIMITS


def voice_form(t: Speech, view: VoiceForm) -> Form:
    text = Field(
        "text",
        t.plain("say.text"),
        view.limit,
        view.text,
        long=True,
        required=view.editing != "entry",
    )
    if view.editing:
        action = Action.EDIT_POST if view.editing == "post" else Action.EDIT_ENTRY
        return Form(t.plain("say.edit"), Route(action, view.record), [text])
    fields = [text]
    if view.npc is not None:
        name = Field("name", t.plain("say.speaker"), WORD_LIMITS["name"], view.npc)
        portrait = Field(
            "portrait",
            t.plain("words.portrait"),
            WORD_LIMITS["portrait"],
            view.portrait,
            t.plain("words-hint.portrait"),
            required=False,
        )
        fields = [name, text, portrait]
    carried = f"{view.answers}/{view.upload}".rstrip("/")
    route = Route(Action.SAY, view.record, view.scene, carried)
    return Form(t.plain("say.answer" if view.answers else "say"), route, fields)


def posted_card(t: Speech, view: Posted) -> Card:
    edit = Button(t.plain("sheet.edit"), Route(Action.EDIT_POST_FORM, view.post), emoji="✏️")
    if view.deleting:
        confirm = Button(t.plain("say.delete"), Route(Action.DELETE_POST, view.post), "danger")
        return Card(t("say.deleting"), colour=Colour.MIXED, rows=[[confirm, edit]])
    delete = Button(t.plain("say.delete"), Route(Action.DELETE_POST_QUESTION, view.post))
    return Card(t("say.posted"), colour=Colour.GOOD, rows=[[edit, delete]])


def menu_card(t: Speech, view: MessageMenu) -> Card:
    offered = {
        Action.END_ROUND: view.may_end_round,
        Action.SAVE_POST_FORM: True,
        Action.MARK_POST: view.is_post,
    }
    buttons = [
        Button(t.plain(f"more.{action}"), Route(action, argument=str(view.message)))
        for action, fits in offered.items()
        if fits
    ]
    words = opening(view.text, 200)
    return Card(lines(words and f"> {words}", t("more")), rows=[[one] for one in buttons])


def unreadable_card(t: Speech, _: Unreadable) -> Card:
    return Card(t("unreadable"))


def unrolled_card(t: Speech, view: Unrolled) -> Card:
    why = refusal_card(t, Refused(view.code, view.values))
    return replace(why, body=lines(t("unrolled", phrase=view.phrase), why.body))
