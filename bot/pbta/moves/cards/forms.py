"""The forms and private cards on the way to a move."""

from dataclasses import replace

from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Field, Form, Menu, Row
from bot.core.cards.markup import lines, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.values import Speech, brief
from bot.pbta.moves.cards import moves
from bot.pbta.moves.stored import PROSE_LENGTH, MoveMade, RollCalled
from bot.pbta.moves.views import AnswerForm, Holdings, MoveForm, Settling, WhichTarget
from rules.pbta.content import NAME_LENGTH, NO_STAT
from rules.pbta.sheets import HOLD, NAMES

_MOST_HOLDS = 5  # A row each. The rest come up as these are spent.


def move_form(t: Speech, view: MoveForm) -> Form:
    book, language = t.book, t.language
    known = ((key, book.playable[key]) for key in view.moves)
    offered = [Choice(key, move.name[language], move.text[language]) for key, move in known]
    stats = [Choice(key, name[language]) for key, name in book.stats.items()]
    stats.append(Choice(NO_STAT, t.plain("pbta-call.no-stat")))
    others = [Choice(f"character:{one.id}", one.name) for one in view.others]

    def box(key: str, limit: int = NAME_LENGTH) -> Field:
        label, about = t.plain(f"pbta-move-form.{key}"), t.plain(f"pbta-move-about.{key}")
        return Field(key, label, limit, required=key == "move", about=about, long=key == "text")

    fields = [
        replace(box("move"), choices=offered if len(offered) <= MENU_LENGTH else ()),
        box("text", PROSE_LENGTH),
        replace(box("stat"), choices=stats),
        *[replace(box("target"), choices=others)] * (len(others) > 1),
        box("modifier"),
    ]
    return Form(view.character.name, Route(Action.PBTA_MOVE, view.character.id, view.scene), fields)


def target_card(t: Speech, view: WhichTarget) -> Card:
    route = Route(Action.PBTA_CALL, view.call, view.settling, view.stat)
    choices = [Choice(f"character:{one.id}", one.name) for one in view.targets]
    menu = Menu(t.plain("pbta-move-form.target"), route, choices)
    return Card(t("pbta-call.whom", move=brief(t, view.move)), view.actor.name, rows=[menu])


def holdings_card(t: Speech, view: Holdings) -> Card:
    told, rows = [], list[Row]()
    for key, count in [*view.held.items()][:_MOST_HOLDS]:
        move = t.book.moves.get(key)
        name = move.name if move else NAMES[HOLD]
        route = Route(Action.PBTA_SPEND, view.character.id, view.source, key)
        labels = {one: move.options[one].label for one in move.spend} if move else {}
        label = shorten(t.plain("pbta-hold.spend", move=name), 80)
        choices = [Choice(one, words[t.language]) for one, words in labels.items()]
        rows.append(Menu(label, route, choices) if choices else [Button(label, route, "primary")])
        listed = (f"- {t.of(words)}" for words in labels.values())
        told.append(lines(t("pbta-hold.left", move=brief(t, name), count=count), *listed))
    return Card(paragraphs(*told), view.character.name, rows=rows)


def answer_form(t: Speech, view: AnswerForm) -> Form:
    text = Field("text", t.plain("pbta-answer.label"), 4000, long=True)
    title = t.plain("pbta-answer", number=view.number, name=view.name)
    return Form(title, Route(Action.PBTA_ANSWER, view.number, argument=view.origin), [text])


def settling_card(t: Speech, view: Settling) -> Card:
    """The player's own card, with buttons that say for whom the GM is pressing them."""
    event = view.entry.event
    if isinstance(event, MoveMade):
        card = moves.move_card(t, event.card, view.character)
        card = replace(card, rows=card.rows[:-1])
    else:
        assert isinstance(event, RollCalled)
        card = moves.call_card(t, event.card, view.character)
    desk = Button(t.plain("player.desk"), Route(Action.DESK))
    return replace(card, footer=f"#{view.entry.number}", rows=[*card.rows, [desk]])
