"""All that playing by post asks of a game.

A game provides a `Game`. Its parts do nothing by default, so it overrides only what its rules
need. What it adds to the campaign's cards is in `game_cards`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from sqlalchemy.orm import Session

from bot.campaign.common.services.players import suggest_characters
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.stored import WaitingCard
from bot.campaign.common.tables import CampaignRecord, CharacterRecord
from bot.campaign.desks.views import Task
from bot.campaign.records.stored.archive import Archive
from bot.campaign.records.stored.traces import Traces
from bot.campaign.scenes.stored.board import Board, BoardLetter, Turn
from bot.campaign.scenes.tables import SceneRow
from bot.campaign.scenes.views import ClosingQuestion
from bot.campaign.setup.tables import CampaignRow
from bot.campaign.undo.services.plan import Plan
from bot.core.events import Entry, Event
from bot.core.installed import Installed
from bot.core.tables import JournalRow
from bot.core.views import Suggestion, View
from bot.db.patches import Patch, Undoable
from rules.core.model import Model
from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.core.text import Text

Work = CampaignWork[Any]
Announce = Callable[[tuple[Reference, ...]], None]
"""Records and posts a round's or a scene's end, given the characters whom that has freed."""


class Debt(NamedTuple):
    """A card that waits for a character's pick or roll."""

    character: int
    channel_id: int
    card: WaitingCard
    called: bool
    """It came unasked, so its player may need more time than the round has left."""


class Named(Protocol):
    @property
    def name(self) -> Text: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...


class Rounds:
    """The game's part of the board and the desks, and what it does as scenes and rounds turn."""

    def board_letter(self, work: Work, scene: SceneRow, board: Board) -> BoardLetter:
        return BoardLetter(board=board)

    def turn(self, work: Work, scene: SceneRow) -> Turn | None:
        """Without one, the cast post in any order."""
        return None

    def debts(self, work: Work) -> list[Debt]:
        return []

    def tasks(
        self, work: Work, whose: Literal["gm", "player"], channels: list[int]
    ) -> tuple[list[Task], list[Task]]:
        """Those that a desk lists before its rounds, and those after."""
        return [], []

    def is_dying(self, work: Work, character: int) -> bool:
        return False

    def open_scene(
        self, work: Work, thread_id: int, cast: Sequence[int], posture: str | None
    ) -> tuple[Model, ...]:
        """Returns the changes to sheets."""
        return ()

    def end_round(self, work: Work, channel_id: int, announce: Announce) -> View | None:
        announce(())
        return None

    def loose_ends(self, work: Work, scene: SceneRow) -> ClosingQuestion | None:
        return None

    def close_scene(
        self, work: Work, scene: SceneRow, answer: str, announce: Announce
    ) -> View | None:
        """`answer` is the GM's to `loose_ends`, if that asked anything."""
        announce(())
        return None


class Posts:
    """What the game makes of the words of a post."""

    def roll(self, work: Work, phrase: str, who: str | None, speaker: str) -> None:
        """What stood in `[[…]]`, for the caller or for the character `who` they spoke as."""
        raise Refusal("inline-unknown", typed=phrase)


class Gear:
    """The belongings that the game's rules know. A character's are counted on their sheet."""

    def catalogue(self, work: Work) -> Mapping[str, Named]:
        return {}

    def carried(self, work: Work, character: int) -> Mapping[str, int]:
        return {}

    def carry(self, work: Work, character: int, gear: str, count: int) -> None:
        pass


class Codex:
    """What the game knows under a page's title, and gives for a goal."""

    def names(self, work: Work) -> list[str]:
        return []

    def known_as(self, work: Work, name: str) -> Model | None:
        """For a GM's eyes."""
        return None

    def is_in_sight(self, work: Work, name: str) -> bool:
        return False

    def rename(self, work: Work, old: str, new: str) -> None:
        pass

    def reward(self, work: Work) -> None:
        raise Refusal("gone")


class Journal:
    """What the game adds to recording, reading and undoing entries."""

    def before_entry(self, work: Work, event: Event, channel_id: int) -> None:
        """What this changes, or notes with `relies_on`, is part of the entry."""

    def before_commit(self, work: Work, patches: list[Patch]) -> None:
        """Given all that the service has changed."""

    def read(self, work: Work, entries: list[Entry]) -> list[Entry]:
        """As they now stand."""
        return entries

    def vocabulary(self, work: Work) -> Mapping[str, Text]:
        """The names of what events hold only by id, such as moves, so that a search finds them."""
        return {}

    def card_of(self, work: Work, entry: Entry) -> WaitingCard | None:
        return None

    def reword(self, work: Work, entry: Entry) -> bool:
        """Returns whether it has redrawn the edited entry's card itself."""
        return False

    def facts(self, work: Work, patch: Patch) -> Iterable[str]:
        """What a change brought about, by the names under which later entries rely on it."""
        return ()

    def foresee(self, work: Work, plan: Plan) -> None:
        """Fills in what an undoing would do, or refuses it."""

    def after_undo(self, work: Work, plan: Plan, restored: list[Undoable], number: int) -> None:
        pass


class Records:
    """The game's part of an export and of an erasure."""

    archive: ClassVar[type[Archive]] = Archive
    cards: ClassVar[tuple[type[CampaignRecord], ...]] = ()
    """Its tables of `WaitingCard`s, which are as long as the journal."""

    def export_rules(self, work: Work) -> Mapping[str, object]:
        """The fields of its archive that are no tables."""
        return {}

    def import_rules(self, work: Work, archive: Any) -> None:  # noqa: ANN401 - its own `archive`
        pass

    def trace(self, traces: Traces, entry: JournalRow) -> None:
        """Notes what an entry tells of the person who is being erased."""

    def trace_records(self, work: Work, traces: Traces) -> None:
        pass

    def held(self, patch: Patch, traces: Traces) -> set[str]:
        """The fields of a patch of its tables that hold that person's words."""
        return set()

    def scrub(self, work: Work, traces: Traces) -> None:
        """Takes them from its records, other than `cards`."""

    def retire(self, work: Work, character: int | None) -> None:
        """Takes the caller out of play, with their character if they have one."""
        if character:
            work.fetch(work.game.characters, character).retired = True


class Game(Protocol):
    key: str = ""
    """Campaigns store it, and `game-<key>` is its name."""
    takes_rules: bool = False
    """Its rules come in a file, which `/campaign start` brings."""
    options: frozenset[str] = frozenset()
    """Those that it heeds, of the campaign's options that mean nothing without rules."""
    rounds: Rounds = Rounds()
    posts: Posts = Posts()
    gear: Gear = Gear()
    codex: Codex = Codex()
    journal: Journal = Journal()
    records: Records = Records()

    @property
    def characters(self) -> type[CharacterRecord]: ...

    def book(self, session: Session, campaign: CampaignRow | None) -> object:
        """The rules in force, which come back to the game as `Work.book` and `Speech.book`."""
        return None

    def read_rules(self, data: bytes) -> object:
        """It is called in a thread, before the campaign is started."""
        raise Refusal("rules-not-taken")

    def begin(self, work: Work, rules: Any) -> View | None:  # noqa: ANN401 - from `read_rules`
        """A campaign has been made, and is about to be announced."""
        return None

    def suggest(self, work: Work, typed: str) -> list[Suggestion]:
        """The characters in play whose names are like that."""
        return suggest_characters(work, typed)

    def enlistment(self, work: Work) -> Literal["none", "draft", "submitted"]:
        """How far a caller with no character has come in making one."""
        return "none"

    def enlist(self, work: Work) -> View | None:
        """The next step towards one."""
        raise Refusal("no-character", state=self.enlistment(work))


GAME = Installed[Game]("game")
"""The bot's own, which is played unless another is chosen, and outside campaigns."""
GAMES: dict[str, Game] = {}


def game_of(campaign: CampaignRow | None) -> Game:
    return GAMES[campaign.body.game] if campaign and campaign.body.game else GAME.get()


def archive_of(key: str) -> type[Archive]:
    """The shape of an export whose campaign names that game."""
    if key and key not in GAMES:
        raise Refusal("archive-other-game", game=key)
    return (GAMES[key] if key else GAME.get()).records.archive
