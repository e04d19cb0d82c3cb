"""What passes between a post's author and the bot."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.core.users import User
from bot.core.views import View


@dataclass(frozen=True)
class Ordinary:
    """A message that somebody wrote in Discord's own box."""

    id: int
    author: User | None
    """None if a bot or a webhook sent it."""
    text: str
    """Empty unless the admin has let the bot read messages."""
    at: datetime


@dataclass(frozen=True)
class VoiceForm(View):
    record: int = 0
    """The character who speaks; or the post or the entry that is edited."""
    editing: Literal["post", "entry"] | None = None
    text: str = ""
    limit: int = 4000
    scene: int = 0
    npc: str | None = None
    portrait: str = ""
    answers: str = ""
    """The id of the message that the post will answer."""
    upload: str = ""
    """The id of the picture that waits for it."""


@dataclass(frozen=True)
class Posted(View):
    post: int
    deleting: bool = False


@dataclass(frozen=True)
class Unrolled(View):
    """A roll inside a post, and the refusal that it met."""

    replaces = False

    phrase: str
    code: str
    values: Mapping[str, object]


@dataclass(frozen=True)
class MessageMenu(View):
    """What can be done with a message. Discord has room for only five entries under Apps."""

    message: int
    text: str
    is_post: bool
    may_end_round: bool
