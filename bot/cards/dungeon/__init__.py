"""The dungeon, drawn: the party's card with its map, and the private pages."""

from bot.cards.card import Card
from bot.cards.dungeon.board import board_card
from bot.cards.dungeon.pages import page_card
from bot.cards.dungeon.words import DungeonBoard
from bot.cards.minigames import Face
from bot.cards.speech import Speech
from rules.dungeon.state import Delve, Event


class DungeonFace(Face[Delve, Event]):
    def board(self, t: Speech, board: DungeonBoard) -> Card:
        return board_card(t, board)

    def page(self, t: Speech, board: DungeonBoard, seat: int | None, name: str) -> Card:
        return page_card(t, board, name)


FACE = DungeonFace()
