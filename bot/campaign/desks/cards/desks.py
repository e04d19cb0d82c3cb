"""The two desks, and the GM's card for a missing player."""

from dataclasses import replace
from itertools import zip_longest
from typing import get_args

from bot.campaign.desks.views import Awaited, Desk, PlayerView, Task
from bot.campaign.game_cards import cards_named, cards_of
from bot.campaign.scenes.cards.board import clock_line, pause_line
from bot.campaign.scenes.stored.board import Obstacle
from bot.core.cards.card import BUTTONS_IN_ROW, Button, Card, Choice, Colour, Menu, Row, in_rows
from bot.core.cards.entries import excerpt
from bot.core.cards.markup import Markup, bold, dotted, lines, moment, paragraphs, shorten
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech

PAGE = 8
_OBSTACLES = get_args(Obstacle)


def desk_card(t: Speech, view: Desk) -> Card:
    page = min(view.page, max(0, len(view.tasks) - 1) // PAGE)
    shown = list(enumerate(view.tasks, 1))[page * PAGE : (page + 1) * PAGE]
    clocks = (f"{clock_line(one)}{' 🤫' if one.secret else ''}" for one in view.clocks)
    body = paragraphs(
        lines(
            f"### {t(f'desk.{view.whose}')}",
            pause_line(t, view.pause) if view.pause else "",
            *(task_lines(t, task, place) for place, task in shown),
            "" if shown else t(f"desk.{view.whose}-clear"),
        ),
        lines(*(_awaited(t, one) for one in view.awaited)),
        lines(*clocks),
    )
    action = Action.DESK if view.whose == "gm" else Action.TODO
    turning = [Button(t.plain("desk.refresh"), Route(action, argument="refresh"), emoji="🔄")]
    if len(view.tasks) > (page + 1) * PAGE:
        left = len(view.tasks) - (page + 1) * PAGE
        turning.append(Button(t.plain("desk.more", count=left), Route(action, page + 1)))
    buttons = [task_button(t, place, task) for place, task in shown]
    return Card(body, colour=Colour.GM, rows=[*in_rows(buttons), _rounds(t, view), turning])


def player_card(t: Speech, view: PlayerView) -> Card:
    presence, who = view.presence, view.character.id
    until = presence.away_until
    body = lines(
        f"### {excerpt(view.character.name, 100)}",
        dotted(
            t("sheet.player", name=view.player),
            t(f"standing.{view.member.standing}") if view.member else "",
        ),
        t("player.away", until=moment(until, "D")) if view.away and until else "",
        t("standing.lent", name=presence.lent_to.name) if presence.lent_to else "",
        lines(t("presence.order"), quoted(presence.order)) if presence.order else "",
        f"🩸 {t('player.dying')}" if view.dying else "",
        "" if view.member else f"-# {t('player.no-round')}",
        f"-# 🔒 {t('player.private')}" if view.in_private_scene else "",
    )
    measures = [
        Button(t.plain(f"measure.{one}"), Route(Action.MEASURE, who, view.scene, one))
        for one in view.measures
    ]
    borrowers = [Choice(str(user.id), user.name) for user in view.borrowers]
    debts = {task.record: task for task in view.debts}
    pending = [_debt(t, one.number, debts.get(one.number)) for one in view.pending]
    rows: list[Row] = [
        measures,
        cards_of(t).stand_in(t, who, view.scene) if view.has_orders else [],
        Menu(t.plain("player.lend"), Route(Action.LEND, who, view.scene), borrowers),
        Menu(t.plain("player.settle"), Route(Action.SETTLE, who), pending[:25]),
        [Button(t.plain("player.desk"), Route(Action.DESK))],
    ]
    return Card(body, colour=Colour.GM, rows=rows)


def _debt(t: Speech, number: int, task: Task | None) -> Choice:
    if task is None:  # It waits in a scene that has lost its thread.
        return Choice(str(number), f"#{number} {t.plain('task.lost')}")
    what = t.plain(f"task.{task.wording or task.kind}", name=task.name, move=task.move or "")
    return Choice(str(number), f"#{number} {dotted(what, task.against)}", task.place)


def task_lines(t: Speech, task: Task, place: int = 0) -> Markup:
    what = t(
        f"task.{task.wording or task.kind}",
        name=bold(t(task.game) if task.game else excerpt(task.name)),
        move=task.move or "",
        count=task.record,
    )
    verdict = cards_named(task.played).verdict(t, task)
    unnamed = t("task.match-card" if task.game else "desk.channel")
    where = f"[{excerpt(task.place, 60) or unnamed} ↗]({task.link})"
    due = t("desk.deadline", left=moment(task.deadline, "R")) if task.deadline else ""
    return lines(
        f"{f'**{place}.** ' * bool(place)}{dotted(what, excerpt(task.against), verdict)}",
        dotted(*(f"*{t.of(label)}*" for label in task.picks)),
        f"-# {dotted(where, due)}",
    )


def _rounds(t: Speech, view: Desk) -> Row:
    route = cards_of(t).round_route
    if len(view.scenes) > BUTTONS_IN_ROW:
        choices = [Choice(str(key), title) for key, title in view.scenes]
        return Menu(t.plain("desk.round", scene="…"), route(0), choices)
    return [
        Button(t.plain("desk.round", scene=shorten(title, 30)), route(key), "success", "🎬")
        for key, title in view.scenes
    ]


def _awaited(t: Speech, awaited: Awaited) -> Markup:
    names = [
        t("desk.silent", name=bold(shorten(name, 24)), count=missed or 0)
        for name, missed in zip_longest(awaited.names, awaited.missed)
    ]
    return t("desk.awaited", scene=excerpt(awaited.scene), names=names)


def task_button(t: Speech, place: int, task: Task) -> Button:
    if task.game:
        bring_back = Route(Action.RESUME, task.record, argument="there")
        return Button(f"{place}. {t.plain('task.match-button')}", bring_back, "primary")
    own = {
        "overdue": Route(Action.PLAYER, task.record, task.scene),
        "order": Route(Action.PLAYER, task.record, task.scene),
        "masterpost": Route(Action.MASTERPOST_FORM, task.scene),
        "clock": Route(Action.CLOCK_DONE, task.record),
        "post": Route(Action.SAY_FORM, task.record, task.scene),
        "undelivered": Route(Action.UNDELIVERED),
        "desk": Route(Action.DESK),
        "homeless": Route(Action.MOVE_CAMPAIGN, task.record),
        "lost": Route(Action.LOST_SCENE, task.scene),
        **dict.fromkeys(_OBSTACLES, Route(Action.LOOK_AGAIN, task.scene)),
    }
    route = (
        own.get(task.kind)
        or cards_named(task.played).route(task)
        or Route(Action.ENTRY, task.record)
    )
    # The place keeps two buttons apart when they open the same card.
    route = replace(route, argument=f"desk{place}", campaign=task.campaign)
    label = "settle" if task.debtor else "obstacle" if task.kind in _OBSTACLES else task.kind
    return Button(shorten(f"{place}. {t.plain(f'task-button.{label}')}", 80), route, "primary")
