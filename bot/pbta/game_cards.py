"""What a PbtA game adds to a campaign's cards, and to its sheets' own."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.campaign.desks.views import Task
from bot.campaign.game_cards import Drawings
from bot.campaign.scenes.stored.board import Board
from bot.core.cards.card import Button, Field, Row
from bot.core.cards.routes import Action, Route
from bot.pbta.common.cards.values import Speech, change_lines
from bot.pbta.moves.cards import moves
from bot.pbta.sheets.cards import forms, sheets
from bot.tabletop.characters.views import SheetView
from bot.tabletop.common.stored.archive import TabletopArchive
from bot.tabletop.game_cards import TabletopCards
from rules.pbta.sheets import Sheet


class PbtaCards(TabletopCards):
    def form_fields(self, t: Speech, sheet: Sheet, *, new: bool) -> list[Field]:
        name, *others = super().form_fields(t, sheet, new=new)
        words = [one for one in others if one.key != "numbers"]
        return [replace(name, hint=""), *forms.own_fields(t, sheet, new=new), *words][:5]

    def sheet_text(self, t: Speech, sheet: Sheet) -> str:
        return sheets.sheet_text(t, sheet)

    def sheet_rows(self, t: Speech, view: SheetView) -> list[Row]:
        return sheets.sheet_rows(t, view)

    def vitals(self, t: Speech, sheet: Sheet) -> str:
        return sheets.vitals(t, sheet)

    def check_sheet(self, t: Speech, sheet: Sheet) -> None:
        # Its saved rolls are named by the game's file, and not by the rules for a player's own.
        super().check_sheet(t, sheet.but(rolls={}))

    def calling(self, t: Speech, sheet: Sheet) -> str:
        playbook = t.book.playbooks.get(sheet.playbook)
        return playbook.name[t.language] if playbook else ""

    def changes(self, t: Speech, changes: tuple[Any, ...]) -> str:
        return change_lines(t, changes)

    def help(self, t: Speech, role: str) -> str:
        return t(f"pbta-help.{role}")

    def welcome(self, t: Speech) -> str:
        return t("pbta-welcome")

    def deeds(self, t: Speech, board: Board) -> list[Button]:
        _, sheet = super().deeds(t, board)
        return [Button(t.plain("pbta-move.make"), Route(Action.PBTA_MOVE_FORM), emoji="🎲"), sheet]

    def stand_in(self, t: Speech, character: int, scene: int) -> list[Button]:
        route = Route(Action.PBTA_MOVE_FORM, character, scene)
        return [Button(t.plain("pbta-move.make"), route, emoji="🎲")]

    def verdict(self, t: Speech, task: Task) -> str:
        return moves.LOOKS[task.outcome].mark if task.outcome else ""

    def route(self, task: Task) -> Route | None:
        if task.debtor:
            return Route(Action.SETTLE, task.debtor, task.record)
        if task.kind == "answer":
            return Route(Action.PBTA_ANSWER_FORM, task.record)
        return super().route(task)

    def drawings(self, t: Speech, archive: TabletopArchive) -> Drawings:
        yield from super().drawings(t, archive)
        for at, row in enumerate(archive.waiting_cards):
            yield f"waiting_cards.{at}.body", partial(moves.check_card, t, row.body)
