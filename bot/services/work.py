"""The transaction of one interaction, as a service sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cache
from operator import attrgetter
from random import Random
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Select, and_, bindparam, delete, insert, select, update
from sqlalchemy.orm import Session

from bot.db.campaigns import CampaignRecord, CampaignRow, SceneRow, UpkeepRow
from bot.db.ledger import JournalRow, MessageRow, OutboxRow
from bot.db.patches import note_reading, take_patches
from bot.messages.events import AnyEvent, Entry
from bot.messages.exchange import Announcement, Caller, Mode
from bot.messages.letters import AnyLetter, EntryLetter
from bot.messages.prompts import AnyPrompt
from bot.services import journal
from bot.services.journal import Recorded
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.kolmogorov.rulebook import Rulebook

Row = TypeVar("Row", bound=CampaignRecord)

# The courier leaves a new announcement alone for this long, while the reply itself carries it.
REPLY_GRACE = timedelta(seconds=30)

# Built once, because building a statement takes longer than running it.
_POST = insert(OutboxRow).returning(OutboxRow.id)
_STIR = update(UpkeepRow).filter_by(campaign_id=bindparam("key")).values(due_at=bindparam("now"))


@dataclass
class Work:
    session: Session
    caller: Caller
    rng: Random
    book: Rulebook
    language: Language
    """The caller's."""
    campaign: CampaignRow | None
    """The one that this channel or thread belongs to, or that the clicked button names."""

    scene: SceneRow | None = None
    """The one that was last looked up."""
    announcements: list[Announcement] = field(default_factory=list)
    shared: bool = False
    clicked: AnyPrompt | None = None
    disarms: bool = False
    stirs: bool = False
    wakes_courier: bool = False
    before_entry: Callable[["Work", AnyEvent, int], None] | None = None
    """Given each of a campaign's events and its channel, just before it is recorded."""

    @property
    def table_language(self) -> Language:
        return self.campaign.body.language if self.campaign else self.language

    @property
    def here(self) -> int:
        """The caller's channel; or the campaign's own, if they are acting from outside it."""
        foreign = self.campaign and self.caller.campaign_id
        return self.require_campaign().home_id if foreign else self.caller.channel_id

    @property
    def is_gm(self) -> bool:
        return self.caller.user.id in self.gm_ids

    @property
    def gm_ids(self) -> tuple[int, ...]:
        return tuple(gm.id for gm in self.campaign.body.gms) if self.campaign else ()

    def in_campaign(self, campaign: CampaignRow, book: Rulebook) -> "Work":
        """The same transaction, seen from another campaign."""
        return replace(
            self,
            campaign=campaign,
            scene=None,
            book=book,
            caller=replace(self.caller, campaign_id=campaign.id),
        )

    def in_thread(self, thread_id: int) -> "Work":
        """The same transaction, as if its caller were in one of the campaign's public threads."""
        there = replace(
            self.caller, channel_id=thread_id, in_private_thread=False, campaign_id=None
        )
        self.stirs = True  # Flags that are set on the copy would be lost.
        return replace(self, caller=there)

    def require_campaign(self) -> CampaignRow:
        if self.campaign is None:
            raise Refusal("no-campaign")
        return self.campaign

    def require_gm(self) -> CampaignRow:
        campaign = self.require_campaign()
        if not self.is_gm:
            raise Refusal("not-gm", names=[gm.name for gm in campaign.body.gms])
        return campaign

    def own(self, table: type[Row]) -> Select[Row]:
        """The campaign's records of one kind."""
        return select(table).filter_by(campaign_id=self.require_campaign().id)

    def all(self, table: type[Row], **equal: object) -> list[Row]:
        """In order of id. No value in `equal` may be None."""
        equal["campaign_id"] = self.require_campaign().id
        # Asked to sort, SQLite would walk all the campaign's records instead of using an index.
        return sorted(self.session.scalars(_matching(table, *equal), equal), key=attrgetter("id"))

    def fetch(self, table: type[Row], key: int) -> Row:
        if row := self.session.get(table, (self.require_campaign().id, key)):
            return row
        raise Refusal("gone")

    def add(self, row: Row) -> Row:
        """Make a record the campaign's, under an id that it has never used."""
        row.campaign_id = self.require_campaign().id
        count = update(CampaignRow).filter_by(id=row.campaign_id)
        count = count.values(last_id=CampaignRow.last_id + 1)
        row.id = self.session.execute(count.returning(CampaignRow.last_id)).scalar_one()
        self.session.add(row)
        self.session.flush()
        return row

    def relies_on(self, row: CampaignRecord, *fields: str) -> None:
        """The next entry must be undone if the making of this record, or of these fields, is."""
        note_reading(self.session, row, *fields)

    @property
    def own_journal(self) -> ColumnElement[bool]:
        """Entries are counted by campaign, and by channel outside one."""
        if self.campaign:
            return JournalRow.campaign_id == self.campaign.id
        return and_(
            JournalRow.campaign_id.is_(None), JournalRow.channel_id == self.caller.channel_id
        )

    def next_number(self) -> int:
        return journal.next_number(self.session, self.require_campaign().id)

    def record(
        self,
        event: AnyEvent,
        *,
        channel_id: int | None = None,
        secret: bool = False,
        confidant_id: int | None = None,
        character_id: int | None = None,
        private: bool = False,
    ) -> Recorded:
        """Number an event and journal it, with patches for all that has changed so far.

        `private` is for a private thread that is neither the caller's nor a scene.
        """
        channel_id = channel_id or self.here
        self.session.flush()
        if self.campaign and self.before_entry:
            self.before_entry(self, event, channel_id)
            self.session.flush()
        patches, caller = take_patches(self.session), self.caller
        number = journal.append(
            self.session,
            campaign_id=self.campaign.id if self.campaign else None,
            channel_id=channel_id,
            at=caller.at,
            user_id=caller.user.id,
            user_name=caller.user.name,
            kind=event.kind,
            audience="secret" if secret else "thread" if private else self.audience(channel_id),
            confidant_id=confidant_id,
            character_id=character_id,
            event=event,
            patches=patches,
        )
        if patches or character_id:
            self.stir()
        entry = Entry(number=number, user=caller.user, at=caller.at, secret=secret, event=event)
        return Recorded(entry, channel_id)

    def announce(
        self, event: AnyEvent, *, channel_id: int | None = None, character_id: int | None = None
    ) -> None:
        """Journal an event and promise it to a channel, by default the caller's."""
        self.publish(self.record(event, channel_id=channel_id, character_id=character_id))

    def publish(self, recorded: Recorded, mode: Mode = "new") -> None:
        """Every entry's public card starts here, so this is where a secret stops."""
        entry = recorded.entry
        letter = EntryLetter(entry=entry.hidden() if entry.secret else entry)
        slot = journal.entry_slot(entry.number) if self.campaign else None
        self.post(letter, recorded.channel_id, slot=slot, mode=mode)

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
        if channel_id and channel_id < 0:  # A scene that was imported closed has no thread.
            if mode != "new" or self.audience(channel_id) != "table":
                return
            channel_id, slot = self.require_campaign().home_id, None
        owner = self.require_campaign().id if slot else None
        if slot and mode != "new":
            older = delete(OutboxRow).filter_by(campaign_id=owner, slot=slot)
            waiting = self.session.scalars(older.returning(OutboxRow.mode))
            # What never arrived must still be posted, in its new state.
            mode = "revise" if set(waiting) - {"refresh"} else mode
            self.announcements[:] = [
                one for one in self.announcements if (one.campaign_id, one.slot) != (owner, slot)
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
            "guild_id": self.campaign.guild_id if self.campaign else self.caller.guild_id or 0,
            "channel_id": channel_id or self.caller.channel_id,
            "language": language or self.table_language,
        }
        times = {"written_at": self.caller.at, "due_at": self.caller.at + REPLY_GRACE}
        connection = self.session.connection()
        key = connection.execute(_POST, parcel | times).scalar_one()
        self.announcements.append(Announcement(key, redraws=redraws, book=self.book, **parcel))

    def stir(self) -> None:
        """Have the campaign's boards and nudges looked at again, once this is committed."""
        if self.campaign:
            connection = self.session.connection()
            connection.execute(_STIR, {"key": self.campaign.id, "now": self.caller.at})
            self.stirs = True

    def audience(self, channel_id: int) -> str:
        if channel_id == self.caller.channel_id:
            return "thread" if self.caller.in_private_thread else "table"
        scene = self.session.scalar(select(SceneRow.body).filter_by(thread_id=channel_id))
        return "thread" if scene and scene.private else "table"


@cache
def _matching(table: type[Row], *columns: str) -> Select[Row]:
    return select(table).filter_by(**{name: bindparam(name) for name in columns})
