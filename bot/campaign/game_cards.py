"""What a game adds to the campaign's cards. By default it adds nothing."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from bot.campaign.desks.views import Task
from bot.campaign.scenes.stored.board import Board, Member
from bot.core.cards.card import Button, Row
from bot.core.cards.entries import entry_line
from bot.core.cards.markup import lines
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.events import Entry
from bot.core.installed import Installed

Drawings = Iterator[tuple[str, Callable[[], object]]]
"""Each place in an archive, with a call that draws what is there."""


class Vitals(NamedTuple):
    mark: str = ""
    """Beside the name."""
    details: str = ""
    """In small print under it."""


class GameCards:
    """A `sheet` is the body of the game's character table; other values are its own subclasses."""

    title = ""

    def changes(self, t: Speech, changes: tuple[Any, ...]) -> str:
        return ""

    def calling(self, t: Speech, sheet: Any) -> str:  # noqa: ANN401
        """What a character is, as plain text."""
        return ""

    def value_name(self, t: Speech, value: str) -> str:
        """What a roll's variable is called, as plain text."""
        return value

    def in_party(self, t: Speech, sheet: Any) -> Vitals:  # noqa: ANN401
        return Vitals()

    def on_board(self, t: Speech, member: Member) -> Vitals:
        return Vitals()

    def field(self, t: Speech, board: Board) -> tuple[str, list[Button]]:
        """What a board shows besides its cast."""
        return "", []

    def deeds(self, t: Speech, board: Board) -> list[Button]:
        """What a player can do from a board, besides posting."""
        return []

    def end_turn(self, t: Speech, seal: int) -> list[Button]:
        """Under the call to whoever is up, in a game with a turn order."""
        return []

    def stand_in(self, t: Speech, character: int, scene: int) -> list[Button]:
        """What a GM can do for a character, by their standing order."""
        return []

    def round_route(self, scene: int) -> Route:
        """Where a GM goes to end a round. With 0, it is that of the scene where they click."""
        return Route(Action.MASTERPOST_FORM, scene)

    def riders(self, t: Speech, entries: list[Entry]) -> tuple[str, list[Row]]:
        """What went out with a masterpost, besides the GM's answers."""
        return lines(*(entry_line(t, one) for one in entries)), []

    def welcome(self, t: Speech) -> str:
        """What a new campaign's announcement says."""
        return t("campaign.campaign_started")

    def opening(self, t: Speech) -> str:
        """The footer of a new scene's card, which says how to act in it."""
        return t.plain("scene.opened")

    def ways_in(self, t: Speech, *, starter: bool) -> list[Button]:
        """Under a campaign's announcement."""
        return []

    def gear_name(self, t: Speech, gear: str) -> str:
        raise LookupError(gear)

    def gear_facts(self, t: Speech, gear: str) -> str:
        return ""

    def known_as(self, t: Speech, known: Any) -> str:  # noqa: ANN401
        """Under a page, for a GM."""
        return ""

    def reward(self, t: Speech) -> str:
        """The label of the button that rewards a goal, if anything does."""
        return ""

    def verdict(self, t: Speech, task: Task) -> str:
        return ""

    def route(self, task: Task) -> Route | None:
        """Where the button of one of its own tasks leads, if not to that entry."""
        return None

    def drawings(self, t: Speech, archive: Any) -> Drawings:  # noqa: ANN401
        return iter(())


GAME_CARDS = Installed[GameCards]("game's cards")
"""Those of the bot's own game."""
BY_KEY: dict[str, GameCards] = {}
BY_BOOK: dict[type, GameCards] = {}


def cards_of(t: Speech) -> GameCards:
    """Those of the game by whose rulebook a card is being drawn."""
    return BY_BOOK.get(type(t.book)) or GAME_CARDS.get()


def cards_named(key: str) -> GameCards:
    """For what is drawn away from its campaign, and so without its rulebook."""
    return BY_KEY[key] if key else GAME_CARDS.get()
