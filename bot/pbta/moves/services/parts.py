"""The part that moves have in a campaign's rounds and in its journal."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from bot.campaign.desks.views import Task
from bot.campaign.game import Debt
from bot.campaign.scenes.services.whereabouts import round_start
from bot.campaign.undo.services.plan import Plan
from bot.core.events import Entry
from bot.db.patches import Undoable
from bot.pbta.common.services.work import Work
from bot.pbta.moves.services import prompts
from bot.pbta.moves.stored import (
    CallCard,
    MoveCard,
    MoveCorrected,
    MoveMade,
    OptionPicked,
    RollCalled,
)
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.services.parts import TabletopJournal, TabletopRounds
from bot.tabletop.common.stored import Waiting
from bot.tabletop.common.tables import CardRow

_MOST_UNANSWERED = 50  # To a channel. Between scenes, no masterpost may ever clear them.


class PbtaRounds(TabletopRounds):
    def debts(self, work: Work) -> list[Debt]:
        return [
            Debt(who.id, row.channel_id, row.body, called=isinstance(row.body, CallCard))
            for row in prompts.pending(work)
            for who in row.body.owing
        ]

    def tasks(
        self, work: Work, whose: Literal["gm", "player"], channels: list[int]
    ) -> tuple[list[Task], list[Task]]:
        first, last = super().tasks(work, whose, channels)
        roster = Roster.load(work)
        if whose == "player":
            own = {row.id for row in roster.controlled() if row.played_by == work.caller.user.id}
            return first + [
                replace(one, debtor=0) for one in _owed(roster) if one.debtor in own
            ], last
        rows = unanswered(work, channels)
        answers = waiting.tasks(work, "answer", [(row, row.body.play.who.name) for row in rows])
        return [*first, *map(_answer, answers, rows)], last + _owed(roster)


def unanswered(work: Work, channels: list[int]) -> list[CardRow]:
    """This round's moves that wait for a word from the GM. A masterpost answers them all."""
    found = []
    for channel_id in channels:
        query = work.own(CardRow).filter_by(channel_id=channel_id, kind="pbta_move")
        query = query.where(CardRow.id > round_start(work, channel_id))
        rows = work.session.scalars(query.order_by(CardRow.id.desc()).limit(_MOST_UNANSWERED))
        found += [row for row in rows if _needs_word(row.body)]
    return sorted(found, key=lambda row: row.id)


def _needs_word(card: MoveCard) -> bool:
    return not (card.answered or card.owing) and card.play.is_left_to_gm


def _answer(task: Task, row: CardRow) -> Task:
    play = row.body.play
    tone = play.roll and play.roll.band.tone
    return replace(task, move=play.name, outcome=tone, picks=tuple(play.unapplied[:3]))


def _owed(roster: Roster) -> list[Task]:
    owed = [
        (row, roster.characters[who.id])
        for row in prompts.pending(roster.work)
        for who in row.body.owing
        if who.id in roster.characters
    ]
    tasks = waiting.tasks(roster.work, "pick", [(row, who.body.name) for row, who in owed])
    return [
        replace(
            task,
            kind="roll" if isinstance(row.body, CallCard) else "pick",
            move=row.body.name,
            debtor=who.id,
        )
        for task, (row, who) in zip(tasks, owed, strict=True)
    ]


class PbtaJournal(TabletopJournal):
    def read(self, work: Work, entries: list[Entry]) -> list[Entry]:
        entries = super().read(work, entries)
        live = [one for one in entries if not one.voided_by]
        keys = {one.number for one in live if isinstance(one.event, MoveMade | RollCalled)}
        keys |= {
            one.event.number for one in live if isinstance(one.event, OptionPicked | MoveCorrected)
        }
        cards = waiting.bodies(work, sorted(keys))
        return [one if one.voided_by else _as_it_stands(one, cards) for one in entries]

    def after_undo(self, work: Work, plan: Plan, restored: list[Undoable], number: int) -> None:
        super().after_undo(work, plan, restored, number)
        for row in restored:
            if isinstance(row, CardRow) and row.kind in prompts.KINDS:
                # The rolls for one call are undone apart, so no patch says whether it waits.
                prompts.keep(row, row.body)
                prompts.redraw(work, row.id)


def _as_it_stands(entry: Entry, cards: Mapping[int, Waiting]) -> Entry:
    event = entry.event
    if isinstance(event, MoveMade | RollCalled):
        card = cards.get(entry.number)
        return entry.but(event=event.but(card=card)) if type(card) is type(event.card) else entry
    if isinstance(event, OptionPicked) and isinstance(card := cards.get(event.number), MoveCard):
        return entry.but(overtaken=event.option not in card.play.picked)
    if isinstance(event, MoveCorrected) and isinstance(card := cards.get(event.number), MoveCard):
        stands = event.now == card.play.roll
        return entry.but(event=event.but(owed=card.play.owed if stands else 0))
    return entry
