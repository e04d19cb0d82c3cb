"""What a minigame provides to be drawn, and what it is given to draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.core.cards.card import Card
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.games.common.registry import GAMES, rules_of
from bot.games.common.stored import MatchLetter, Seat
from rules.core.minigame import Event, Outcome, State
from rules.core.refusal import Refusal

BOARD_ROWS = 4
"""The fifth is for the buttons that every game has."""
LONGEST_PAGE = 16
"""For the name of a page that takes moves: it shares a button's id with the action."""


@dataclass(frozen=True)
class Board(Generic[State, Event]):
    """A match that has begun, in the game's own types."""

    letter: MatchLetter
    state: State
    events: Sequence[Event]
    """Since the last card in the channel, the computers' turns included."""
    outcome: Outcome | None

    @property
    def seats(self) -> Sequence[Seat]:
        return self.letter.match.seats

    @property
    def live(self) -> bool:
        """False once it is finished or abandoned, when no move should be offered."""
        return self.letter.phase == "playing"

    def name(self, t: Speech, seat: int) -> str:
        """Who plays there now, as plain text."""
        letter, name = self.letter, seat_name(t, self.seats, seat)
        left = self.seats[seat].presence != "present" and letter.phase != "abandoned"
        stood_in = left and rules_of(letter.game).has_stand_in
        return t.plain("match.stand-in", name=name) if stood_in else name

    def move(self, action: str = "", *, page: str = "") -> Route:
        """For a button; without an action, for a menu whose values are actions.

        With `page` the mover stays on that private page, and the channel hears with the next card.
        """
        return self.route(Action.MATCH_MOVE, f"{page}|{action}")

    def menu(self, name: str) -> Route:
        """For each of several menus of actions on one card, since their ids must differ."""
        return self.move(name)

    def page(self, name: str = "") -> Route:
        """Opens a private page; without a name, for a menu whose values are pages."""
        return self.route(Action.MATCH_PAGE, name)

    def own(self, argument: str) -> Route:
        """For a button that is no move. It reaches the game's `on_button`."""
        return self.route(Action.GAME_BUTTON, f"{self.letter.game}:{argument}")

    def route(self, action: Action, argument: str = "") -> Route:
        return Route(action, self.letter.id, self.letter.version, argument)


class MatchCards(ABC, Generic[State, Event]):
    has_fine_print = False
    """How to play must fit one screen of a phone. `<game>.fine-print` is a second."""
    offers_again = False
    """Once it is over, its card has **Play again**, which opens a lobby like the last."""
    retells = False
    """It has `retell`, so a match of several keeps its moves and offers **Catch up**."""

    @abstractmethod
    def board(self, t: Speech, board: Board[State, Event]) -> Card:
        """The card that everybody sees: what happened, how things stand, and the moves."""

    def briefer(self, t: Speech, board: Board[State, Event]) -> Iterator[Card]:
        """Ever shorter forms of the board. The first that fits a phone's screen is shown."""
        return iter(())

    def page(self, t: Speech, board: Board[State, Event], seat: int | None, name: str) -> Card:
        """A card for one reader, who has no seat if they only watch. It may raise a `Refusal`."""
        raise Refusal("not-offered")

    def open_round(self, state: State) -> int | None:
        """The round for which several are asked at once. One's answer outdates no other's card."""
        return None

    def outdates(self, before: State, after: State) -> bool:
        """Whether a move on a private page has made the shared card's buttons wrong."""
        return False

    def warning(self, t: Speech, board: Board[State, Event], action: str) -> str:
        """Why an action loses at once, as Markdown."""
        return ""

    def retell(self, t: Speech, board: Board[State, Event]) -> str:
        """One earlier move, as Markdown. `board` has that move's events, and today's state."""
        return ""

    def summary(self, t: Speech, board: Board[State, Event]) -> str:
        """A few plain words that tell this match from another in a list."""
        return ""


def cards_of(game: str) -> MatchCards[Any, Any]:
    return GAMES[game].match_cards


def board_of(letter: MatchLetter) -> Board[Any, Any]:
    game = rules_of(letter.game)
    state = game.state_type.model_validate(letter.match.state)
    events = game.event_list.validate_python(letter.match.events)
    return Board(letter, state, events, game.outcome(state))


def seat_name(t: Speech, seats: Sequence[Seat], place: int) -> str:
    seat = seats[place]
    if seat.user is None:
        number = sum(one.user is None for one in seats[: place + 1])
        return t.plain("match.computer", number=number)
    return seat.user.name
