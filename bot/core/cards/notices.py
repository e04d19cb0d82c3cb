"""Notices, refusals, confirmations and plain forms."""

from bot.core.cards.card import Button, Card, Colour, Field, Form
from bot.core.cards.markup import lines, paragraphs, quote
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.views import Confirmation, Files, Notice, ProseForm, Refused, Working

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


def working_card(t: Speech, view: Working) -> Card:
    step = t(f"working.{view.step}")
    if not view.total:
        return Card(f"⏳ {step}")
    share = min(view.done / view.total, 1)
    bar = "▰" * int(10 * share) + "▱" * (10 - int(10 * share))
    return Card(lines(f"⏳ {step}", f"{bar} {share:.0%}"))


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


def prose_form(t: Speech, view: ProseForm) -> Form:
    action, limit = _PROSE[view.purpose]
    key = f"form-{view.purpose}"
    text = Field("text", t.plain(f"{key}.label"), limit, hint=t.plain(f"{key}.hint"), long=True)
    title = t.plain(key, number=view.record, name=view.about)
    return Form(title, Route(action, view.record, view.version, view.argument), [text])
