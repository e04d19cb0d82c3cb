"""Teleport's cards."""

from types import MappingProxyType

from bot.cards.card import Card
from bot.cards.minigames.face import Board, Face
from bot.cards.speech import Speech
from bot.cards.teleport import daily, replay
from bot.cards.teleport.board import board_card
from bot.messages.teleport import DailyResult, DailyStandings
from rules.teleport.game import Moved, Raid


class TeleportFace(Face[Raid, Moved]):
    has_fine_print = True
    drawers = MappingProxyType(
        {DailyResult: daily.result_card, DailyStandings: daily.standings_card}
    )

    def board(self, t: Speech, board: Board[Raid, Moved]) -> Card:
        return board_card(t, board)

    def page(self, t: Speech, board: Board[Raid, Moved], seat: int | None, name: str) -> Card:
        return replay.page_card(t, board, name)


FACE = TeleportFace()
