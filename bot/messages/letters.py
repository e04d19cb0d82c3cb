"""What the outbox can carry to a channel. Like events, letters are stored."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from bot.messages.events import Entry
from bot.messages.matches import MatchLetter
from bot.messages.priests import CircleLetter, FaithLetter, PriestLetter
from bot.messages.prompts import AnyPrompt
from bot.messages.rounds import Board
from bot.messages.table import Post
from rules.core.model import Label, Model, UserIds


class EntryLetter(Model):
    """The card of a journal entry."""

    kind: Literal["entry"] = "entry"
    entry: Entry


class PromptLetter(Model):
    """A card as it now stands."""

    kind: Literal["prompt"] = "prompt"
    prompt: AnyPrompt


class PostLetter(Model):
    kind: Literal["post"] = "post"
    post: Post


class BoardLetter(Model):
    kind: Literal["board"] = "board"
    board: Board


class Nudge(Model):
    kind: Literal["nudge"] = "nudge"
    reason: Literal["deadline", "all_posted", "ready", "overdue"]
    notify: UserIds
    scene: int
    round: int
    deadline: datetime | None
    names: tuple[Label, ...] = ()


class Summons(Model):
    """An edit pings nobody, so a hit that the GM adds to an old card is pointed out."""

    kind: Literal["summons"] = "summons"
    notify: UserIds
    number: int
    to_shield: bool = False
    """The hit has yet to land, and they may take it instead."""


class Unreadable(Model):
    """The bot cannot read ordinary messages, and tells each campaign so once."""

    kind: Literal["unreadable"] = "unreadable"


class Withdrawal(Model):
    """Takes down the messages of its slot."""

    kind: Literal["withdrawal"] = "withdrawal"


AnyLetter = Annotated[
    EntryLetter | PromptLetter | PostLetter | BoardLetter | Nudge | Summons | Withdrawal
    | Unreadable | MatchLetter | PriestLetter | FaithLetter | CircleLetter,
    Field(discriminator="kind"),
]  # fmt: skip
