"""What free-form play adds to a campaign's cards."""

from bot.campaign.desks.views import Task
from bot.campaign.scenes.stored.board import Board
from bot.core.cards.card import Button
from bot.core.cards.markup import lines
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.freeform.turns import cards as turns
from bot.tabletop.game_cards import TabletopCards


class FreeformCards(TabletopCards):
    def help(self, t: Speech, role: str) -> str:
        return lines(super().help(t, role), t("freeform-help") if role == "gm" else "")

    def field(self, t: Speech, board: Board) -> tuple[str, list[Button]]:
        return turns.order_lines(t, board.turn) if board.turn else "", []

    def deeds(self, t: Speech, board: Board) -> list[Button]:
        ending = self.end_turn(t, board.turn.seal) if board.turn and board.turn.up else []
        return [*super().deeds(t, board), *ending]

    def end_turn(self, t: Speech, seal: int) -> list[Button]:
        return [turns.end_button(t, seal)]

    def route(self, task: Task) -> Route | None:
        return {
            "call": Route(Action.CALLED_ROLL, task.record),
            "turn": Route(Action.END_TURN, task.scene, task.record),
        }.get(task.kind) or super().route(task)
