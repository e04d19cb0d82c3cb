"""Posts in a character's voice. Only here does a player's Markdown count: it is all theirs."""

import re

from bot.cards.card import Button, Card, Colour, Field, Form
from bot.cards.markup import bold, lines, split
from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.messages.desks import Posted, VoiceForm
from bot.messages.table import Post
from rules.kolmogorov.dossier import WORD_LIMITS

_PART = 1980  # A message holds 2,000, less the marks that close and reopen a spoiler.
_FENCES = re.compile(r"\\.|```|\|\||\*\*|~~", re.DOTALL)


def speech_parts(text: str) -> list[str]:
    """A post as messages. A spoiler or other span that crosses a cut is closed and reopened."""
    pieces, parts, opened = split(text, _PART), [], list[str]()
    for place, piece in enumerate(pieces):
        reopening = "".join(opened)
        for mark in (mark for mark in _FENCES.findall(piece) if not mark.startswith("\\")):
            if mark in opened and (mark == "```" or "```" not in opened):
                opened.remove(mark)
            elif "```" not in opened:
                opened.append(mark)
        # One that never closes was no span.
        opened = [mark for mark in opened if any(mark in later for later in pieces[place + 1 :])]
        parts.append(reopening + piece + "".join(reversed(opened)))
    return parts


def plain_post_card(post: Post, words: str) -> Card:
    """For when no webhook will carry it."""
    return Card(lines(bold(post.speaker), words))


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
    return Form(t.plain("say"), Route(Action.SAY, view.record, view.scene), fields)


def posted_card(t: Speech, view: Posted) -> Card:
    edit = Button(t.plain("sheet.edit"), Route(Action.EDIT_POST_FORM, view.post), emoji="✏️")
    if view.deleting:
        confirm = Button(t.plain("say.delete"), Route(Action.DELETE_POST, view.post), "danger")
        return Card(t("say.deleting"), colour=Colour.MIXED, rows=[[confirm, edit]])
    delete = Button(t.plain("say.delete"), Route(Action.DELETE_POST_QUESTION, view.post))
    return Card(t("say.posted"), colour=Colour.GOOD, rows=[[edit, delete]])
