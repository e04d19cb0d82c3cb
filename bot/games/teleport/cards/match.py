"""Teleport's cards."""

from bot.core.cards.card import Card
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board, MatchCards
from bot.games.teleport.cards import replay, station
from bot.games.teleport.cards.board import board_card, summary
from rules.teleport.game import ACTIONS, Moved, Raid


class TeleportCards(MatchCards[Raid, Moved]):
    has_fine_print = True

    def board(self, t: Speech, board: Board[Raid, Moved]) -> Card:
        return board_card(t, board)

    def page(self, t: Speech, board: Board[Raid, Moved], seat: int | None, name: str) -> Card:
        return replay.page_card(t, board, name)

    def warning(self, t: Speech, board: Board[Raid, Moved], action: str) -> str:
        return station.warning(t, board.state.position, ACTIONS[action])

    def summary(self, t: Speech, board: Board[Raid, Moved]) -> str:
        return summary(t, board.state)


CARDS = TeleportCards()
