"""The starter adventure's cards: the GM's briefing, the lessons, and the ready-made hussars."""

import re
from collections.abc import Iterable

from bot.core.cards.card import Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.entries import EntryDrawers, excerpt
from bot.core.cards.markup import Markup, bold, lines, paragraphs
from bot.core.cards.mentions import tappable
from bot.core.cards.routes import Action, Route
from bot.core.events import Entry
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.foes import field_button
from bot.kolmogorov.rounds.cards.loose_ends import loose_ends_text, unanswered_lines
from bot.kolmogorov.sheets.cards.sheets import dossier_text
from bot.kolmogorov.starter.stored import LessonGiven, Recruited
from bot.kolmogorov.starter.views import BeatForm, Briefing, Recruits, Welcome
from rules.core.text import Text
from rules.kolmogorov.starter import starter

drawers = EntryDrawers()

_COMMAND = re.compile(r"/(?:(?:gm|foe|clock) )?[a-z]+|non_lethal")


def recruit_button(t: Speech) -> Button:
    return Button(t.plain("recruits.take"), Route(Action.RECRUITS), "primary")


def briefing_card(t: Speech, view: Briefing) -> Card:
    chapters = starter().chapters
    chapter, place = chapters[view.chapter], list(chapters).index(view.chapter) + 1
    beat, following = chapter.beats[view.beat], starter().after(view.chapter)
    if view.beat + 1 < len(chapter.beats):
        onward = t.plain("briefing.beat", label=chapter.beats[view.beat + 1].label)
    else:
        onward = (
            t.plain("briefing.scene", label=following.title)
            if following
            else t.plain("briefing.end")
        )
    body = paragraphs(
        lines(f"### {t.of(beat.label)}", f"<#{view.thread_id}>"),
        _teaching(t, beat.briefing),
        unanswered_lines(t, view.unanswered) if view.unanswered else "",
    )
    buttons = [
        Button(onward, Route(Action.BEAT_FORM, view.scene, view.beat + 1), "primary"),
        Button(t.plain("board.desk"), Route(Action.DESK), emoji="✒️"),
    ]
    author = t.plain("briefing", scene=place, scenes=len(chapters))
    return Card(body, author, t.plain("briefing.again"), Colour.GM, rows=[buttons])


def beat_form(t: Speech, view: BeatForm) -> Form:
    text = Field("text", t.plain("briefing.form"), 4000, view.text, long=True)
    ends = view.loose_ends
    notice = loose_ends_text(t, ends) if ends else ""
    notice = lines(notice, t("loose-ends.clear-first") if ends and ends.mechs else "")
    return Form(view.title, Route(Action.BEAT, view.scene, view.beat), [text], notice)


def recruits_card(t: Speech, view: Recruits) -> Card:
    body = lines(
        t("recruits.taken", name=view.beaten_to) if view.beaten_to else "",
        t("recruits" if view.free else "recruits.none"),
    )
    own = Button(t.plain("campaign.join"), Route(Action.CREATE))
    return Card(body, rows=[_recruit_menu(t, view.free), [own]])


def welcome_card(t: Speech, view: Welcome) -> Card:
    character = view.dossier.character
    onward = (
        t("welcome.there", channel=Markup(f"<#{view.thread_id}>"))
        if view.thread_id
        else t("welcome.here")
    )
    rows = [] if view.thread_id else [_move_buttons(t, view.moves)]
    return Card(
        paragraphs(dossier_text(t, view.dossier), onward),
        character.name,
        colour=Colour.GOOD,
        rows=rows,
    )


@drawers.card
def _(event: LessonGiven, t: Speech, entry: Entry) -> Card:
    rows: list[Row] = [_move_buttons(t, event.moves) or [field_button(t)]]
    if event.recruiting:
        rows.insert(0, _recruit_menu(t, starter().recruits))
    body = paragraphs(t("lesson.recruiting") if event.recruiting else "", _teaching(t, event.text))
    return Card(body, t.plain("lesson"), rows=rows)


@drawers.line
def _(event: LessonGiven, t: Speech) -> str:
    return f"{t('lesson')}: {excerpt(event.text[t.language])}"


@drawers.card
def _(event: Recruited, t: Speech, entry: Entry) -> Card:
    return Card(
        lines(t("recruited", name=bold(event.name)), f"-# {t.of(event.summary)}"),
        colour=Colour.GOOD,
    )


@drawers.line
def _(event: Recruited, t: Speech) -> str:
    return t("recruited", name=excerpt(event.name))


def _teaching(t: Speech, text: Text) -> Markup:
    return Markup(tappable(_COMMAND.sub(r"`\g<0>`", t.of(text))))


def _recruit_menu(t: Speech, keys: Iterable[str]) -> Menu:
    recruits = (starter().recruits[key] for key in keys)
    choices = [Choice(one.id, one.name[t.language], one.summary[t.language]) for one in recruits]
    return Menu(t.plain("recruits.menu"), Route(Action.RECRUIT), choices)


def _move_buttons(t: Speech, keys: Iterable[str]) -> list[Button]:
    moves = (t.book.moves[key] for key in keys)
    return [
        Button(
            move.name[t.language],
            Route(Action.QUICK_MOVE, argument=move.id),
            emoji="🎲" if move.stat else None,
        )
        for move in moves
    ]
