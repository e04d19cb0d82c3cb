"""Rangers, drawn: the shared board with its map, and the private pages."""

from collections.abc import Iterator

from bot.core.cards.card import Card
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import MatchCards
from bot.games.rangers.cards import story
from bot.games.rangers.cards.board import Cut, board_card
from bot.games.rangers.cards.pages import page_card
from bot.games.rangers.cards.words import RangersBoard, Teller
from rules.rangers import quests
from rules.rangers.events import Event
from rules.rangers.state import State


class RangersCards(MatchCards[State, Event]):
    has_fine_print = True
    offers_again = True
    retells = True

    def board(self, t: Speech, board: RangersBoard) -> Card:
        return board_card(Teller(t, board))

    def briefer(self, t: Speech, board: RangersBoard) -> Iterator[Card]:
        return (board_card(Teller(t, board), cut) for cut in Cut if cut)

    def page(self, t: Speech, board: RangersBoard, seat: int | None, name: str) -> Card:
        return page_card(Teller(t, board), seat, name)

    def outdates(self, before: State, after: State) -> bool:
        """A sale, or a quest given up, may make room for the one on offer."""
        return bool(quests.obstacle(before)) != bool(quests.obstacle(after))

    def retell(self, t: Speech, board: RangersBoard) -> str:
        return story.in_full(Teller(t, board), board.events).rstrip()

    def summary(self, t: Speech, board: RangersBoard) -> str:
        return t.plain("rangers.round", round=board.state.round, last=board.state.settings.rounds)


CARDS = RangersCards()
