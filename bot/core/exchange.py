"""One interaction as a service meets it: who asks, and what goes back."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from bot.core.letters import AnyLetter
from bot.core.users import User
from bot.core.views import View
from rules.core.model import Model
from rules.core.text import Language


class Drawn(NamedTuple):
    """When a clicked card or a sent form was made and last changed, as ids: Discord's own clock."""

    first: int
    last: int


class Muster(NamedTuple):
    """Whom Discord has been asked about, and which of them have left the server."""

    asked: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()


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
    is_admin: bool = False
    message_id: int | None = None
    """The card that was clicked."""
    campaign_id: int | None = None
    """Set by a button that acts on a campaign from outside its channel."""
    drawn: Drawn | None = None
    muster: Muster | None = None
    """Only a chore has one."""
    games: frozenset[str] | None = None
    """Those in whose campaigns their command or button works, if not in all."""

    @classmethod
    def nobody(
        cls, guild_id: int, channel_id: int, parent_id: int | None, at: datetime
    ) -> "Caller":
        """For what the bot does unasked."""
        return cls(0, User(id=0, name=""), guild_id, channel_id, parent_id, False, "en", at)


Mode = Literal["new", "revise", "refresh"]
"""What a letter does about its slot's messages: adds only those not yet sent; replaces them, or
posts anew if they are gone; or replaces them only if they are there."""


Trouble = Literal["outage", "forbidden", "locked", "gone", "automod", "orphaned", "refused"]
"""Why a letter has not arrived. A message is `orphaned` when its webhook has been deleted."""
PASSING: tuple[Trouble, ...] = ("outage", "forbidden", "locked")
"""Those that are worth trying again."""
SHUT_OUT: tuple[Trouble, ...] = ("forbidden", "locked", "gone")
"""Those that are the channel's, and not the letter's."""


@dataclass(frozen=True)
class Announcement:
    """A stored result that must reach a channel."""

    id: int
    guild_id: int
    channel_id: int
    language: Language
    letter: AnyLetter
    redraws: bool = False
    """It is a new state of the card that was clicked, and may take its place."""
    campaign_id: int | None = None
    slot: str | None = None
    mode: Mode = "new"
    book: object = field(default=None, repr=False)


@dataclass(frozen=True)
class Sent:
    """A message that carries one part of a letter."""

    id: int
    part: int
    by_webhook: bool = False


@dataclass(frozen=True)
class Reply:
    language: Language
    """For the caller's eyes."""
    table_language: Language
    """For everybody's."""
    view: View | None = None
    shared: bool = False
    announcements: tuple[Announcement, ...] = ()
    clicked: Model | None = None
    """The new state of the clicked card, if that was a private copy."""
    removes_buttons: bool = False
    """The clicked card's buttons have done their work."""
    foreign: int | None = None
    """The campaign that the view's buttons must name, being shown outside its channel."""
    wakes_chores: bool = False
    """A chore may have fallen due, or a deadline been set."""
    wakes_courier: bool = False
    """Letters that were waiting or parked are due again."""
    book: object = field(default=None, repr=False)
    plain: bool = False
    vouches: bool = False
    asides: tuple[View, ...] = ()
