"""One interaction as a service meets it: who asks, and what goes back."""

from dataclasses import dataclass
from datetime import datetime

from bot.messages.events import User
from bot.messages.letters import AnyLetter
from bot.messages.prompts import AnyPrompt
from bot.messages.views import View
from rules.core.text import Language


@dataclass(frozen=True)
class Caller:
    interaction_id: int
    user: User
    guild_id: int | None
    channel_id: int
    parent_id: int | None
    """Set in a thread or a forum post."""
    in_private_thread: bool
    language: Language
    """Of their Discord app."""
    at: datetime


@dataclass(frozen=True)
class Announcement:
    """A stored result that must reach a channel."""

    id: int
    channel_id: int
    language: Language
    letter: AnyLetter
    redraws: bool = False
    """It is a new state of the card that was clicked, and may take its place."""


@dataclass(frozen=True)
class Reply:
    language: Language
    """For the caller's eyes."""
    table_language: Language
    """For everybody's."""
    view: View | None = None
    shared: bool = False
    announcements: tuple[Announcement, ...] = ()
    clicked: AnyPrompt | None = None
    """The new state of the clicked card, when the result itself is announced on another."""
    disarms: bool = False
    """The clicked card's buttons have done their work."""
