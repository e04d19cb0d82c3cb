"""The transaction of one interaction, as a service sees it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from random import Random
from typing import Any, Generic, Self

from sqlalchemy import delete, insert
from sqlalchemy.orm import Session
from typing_extensions import TypeVar

from bot.core.exchange import Announcement, Caller, Mode
from bot.core.letters import AnyLetter
from bot.core.tables import MessageRow, OutboxRow
from bot.core.views import View
from bot.db.prepared import Prepared
from rules.core.model import Model
from rules.core.text import Language

Book = TypeVar("Book", default=Any)

# The courier leaves a new announcement alone for this long, while the reply itself carries it.
REPLY_GRACE = timedelta(seconds=30)

_POST = Prepared(insert(OutboxRow).returning(OutboxRow.id))


class MusterNeeded(Exception):
    """Rolls a chore back, to be run again once Discord has said whether these are still members."""

    def __init__(self, users: frozenset[int]) -> None:
        super().__init__(users)
        self.users = users


@dataclass
class Effects:
    """What a service leaves for its reply to do. Every copy of a `Work` shares the one object."""

    announcements: list[Announcement] = field(default_factory=list)
    shared: bool = False
    """The view is for the whole channel."""
    clicked: Model | None = None
    removes_buttons: bool = False
    wakes_chores: bool = False
    wakes_courier: bool = False
    vouches: bool = False
    """The view says that its letters have arrived, so it waits until they have."""
    unposted: bool = False
    """A letter had nowhere to go, so it may be that nothing else answers the caller."""
    asides: list[View] = field(default_factory=list)
    """For the caller alone, after all the rest."""


@dataclass(kw_only=True)
class Work(Generic[Book]):
    session: Session
    caller: Caller
    rng: Random
    book: Book
    """The rules in force here. Only the game that they belong to reads them."""
    language: Language
    """The caller's."""
    plain: bool = False
    """The caller wants text in place of embeds."""
    effects: Effects = field(default_factory=Effects)

    @property
    def table_language(self) -> Language:
        """For what everybody sees."""
        return self.language

    @property
    def owner(self) -> tuple[int | None, int]:
        """The campaign and the server to which its letters belong."""
        return None, self.caller.guild_id or 0

    def on_server(self, caller: Caller) -> Self:
        """The same transaction, seen from another server."""
        return replace(self, caller=caller)

    def who_left(self, users: Iterable[int]) -> frozenset[int]:
        """Without a privileged intent Discord does not say so, and a chore has to ask."""
        muster, wanted = self.caller.muster, frozenset(users)
        if muster is not None and not wanted <= muster.asked:
            raise MusterNeeded(wanted - muster.asked)
        return wanted & muster.gone if muster else frozenset()

    def recheck_chores(self) -> None:
        """Something has changed on which this channel's chores depend."""

    def before_commit(self) -> None:
        """Called once a command's or a button's service has returned."""

    def post(
        self,
        letter: AnyLetter,
        channel_id: int | None = None,
        *,
        redraws: bool = False,
        slot: str | None = None,
        mode: Mode = "new",
        language: Language | None = None,
    ) -> None:
        """Promise a letter to a channel: it arrives at least once, whatever happens next.

        A campaign's letter may name a `slot`. Its messages are then remembered, so that a later
        letter can take their place.
        """
        campaign_id, guild_id = self.owner
        owner = campaign_id if slot else None
        if slot and mode != "new":
            older = delete(OutboxRow).filter_by(campaign_id=owner, slot=slot)
            waiting = self.session.scalars(older.returning(OutboxRow.mode))
            # What never arrived must still be posted, in its new state.
            mode = "revise" if set(waiting) - {"refresh"} else mode
            self.effects.announcements[:] = [
                one
                for one in self.effects.announcements
                if (one.campaign_id, one.slot) != (owner, slot)
            ]
            clicked = self.session.get(MessageRow, self.caller.message_id or 0)
            redraws = bool(
                clicked and (clicked.campaign_id, clicked.slot, clicked.part) == (owner, slot, 0)
            )
        parcel: dict[str, Any] = {
            "letter": letter,
            "campaign_id": owner,
            "slot": slot,
            "mode": mode,
            "guild_id": guild_id,
            "channel_id": channel_id or self.caller.channel_id,
            "language": language or self.table_language,
        }
        times = {"written_at": self.caller.at, "due_at": self.caller.at + REPLY_GRACE}
        key = _POST.number(self.session, parcel | times)
        self.effects.announcements.append(
            Announcement(key, redraws=redraws, book=self.book, **parcel)
        )
