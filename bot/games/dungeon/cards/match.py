"""The dungeon, drawn: the party's card with its map, and the private pages."""

from collections.abc import Iterator

from bot.core.cards.card import Card
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import MatchCards
from bot.games.dungeon.cards.board import Cut, board_card, is_roaming
from bot.games.dungeon.cards.pages import page_card
from bot.games.dungeon.cards.story import retold
from bot.games.dungeon.cards.words import DungeonBoard
from rules.dungeon import orders
from rules.dungeon.state import Delve, Event


class DungeonCards(MatchCards[Delve, Event]):
    has_fine_print = True
    offers_again = True
    retells = True

    def board(self, t: Speech, board: DungeonBoard) -> Card:
        return board_card(t, board)

    def briefer(self, t: Speech, board: DungeonBoard) -> Iterator[Card]:
        for cut in Cut:
            if cut is Cut.MAP and is_roaming(board.state):
                yield board_card(t, board, Cut.SLOTS, mapped=True)
                yield board_card(t, board, Cut.BLOWS, mapped=True)
            if cut:
                yield board_card(t, board, cut)

    def page(self, t: Speech, board: DungeonBoard, seat: int | None, name: str) -> Card:
        return page_card(t, board, name)

    def open_round(self, state: Delve) -> int | None:
        return orders.open_round(state)

    def retell(self, t: Speech, board: DungeonBoard) -> str:
        return retold(t, board.state, board.events)

    def summary(self, t: Speech, board: DungeonBoard) -> str:
        state = board.state
        return t.plain("dungeon.zone", depth=state.depth + 1, zones=len(state.zones))


CARDS = DungeonCards()
