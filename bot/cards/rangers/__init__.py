"""Rangers, drawn: the shared board with its map, and the private pages."""

from bot.cards.card import Card
from bot.cards.minigames import Face
from bot.cards.rangers.board import board_card
from bot.cards.rangers.pages import page_card
from bot.cards.rangers.words import RangersBoard, Teller
from bot.cards.speech import Speech
from rules.rangers.events import Event
from rules.rangers.state import State


class RangersFace(Face[State, Event]):
    has_fine_print = True

    def board(self, t: Speech, board: RangersBoard) -> Card:
        return board_card(Teller(t, board))

    def page(self, t: Speech, board: RangersBoard, seat: int | None, name: str) -> Card:
        return page_card(Teller(t, board), seat, name)


FACE = RangersFace()
