"""The transaction of one interaction, with the campaign that its channel belongs to."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

from sqlalchemy import ColumnElement, Select, and_, bindparam, delete, select, update

from bot.campaign.common.stored import UNSIGNED, Signed
from bot.campaign.common.tables import CampaignRecord
from bot.campaign.scenes.tables import SceneRow, UpkeepRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.events import Entry, Event
from bot.core.exchange import Caller, Mode
from bot.core.letters import EntryLetter, Letter
from bot.core.services import journal
from bot.core.services.journal import Recorded
from bot.core.services.work import Book, Work
from bot.core.tables import JournalRow, OutboxRow
from bot.db.patches import drain_patches, note_reading, take_patches
from bot.db.prepared import Prepared
from rules.core.refusal import Refusal
from rules.core.text import Language

if TYPE_CHECKING:
    from bot.campaign.game import Game

Row = TypeVar("Row", bound=CampaignRecord)


_RECHECK = Prepared(
    update(UpkeepRow).filter_by(campaign_id=bindparam("key")).values(due_at=bindparam("now"))
)


class Ride(NamedTuple):
    """While a masterpost is being made, the entries that follow it go out on its card."""

    masterpost: int
    numbers: list[int]


@dataclass(kw_only=True)
class CampaignWork(Work[Book]):
    game: "Game"
    campaign: CampaignRow | None
    """The one that this channel or thread belongs to, or that the clicked button names."""
    scene: SceneRow | None = None
    """The one that was last looked up."""
    lapsed: bool = False
    """The clicked card was drawn for an earlier campaign in this channel."""
    ride: Ride | None = None

    @property
    def table_language(self) -> Language:
        return self.campaign.body.language if self.campaign else self.language

    @property
    def owner(self) -> tuple[int | None, int]:
        return (self.campaign.id, self.campaign.guild_id) if self.campaign else super().owner

    def on_server(self, caller: Caller) -> Self:
        return replace(self, caller=caller, campaign=None)

    def before_commit(self) -> None:
        self.game.journal.before_commit(self, drain_patches(self.session))

    @property
    def here(self) -> int:
        """The caller's channel; or the campaign's own, if they are acting from outside it."""
        foreign = self.campaign and self.caller.campaign_id
        return self.require_campaign().home_id if foreign else self.caller.channel_id

    @property
    def is_aside(self) -> bool:
        """The caller is in a private thread, to which the whole table may not belong."""
        return self.caller.in_private_thread and self.here != self.require_campaign().home_id

    @property
    def is_gm(self) -> bool:
        return self.caller.user.id in self.gm_ids

    @property
    def gm_ids(self) -> tuple[int, ...]:
        return tuple(gm.id for gm in self.campaign.body.gms) if self.campaign else ()

    def in_campaign(self, campaign: CampaignRow, book: Book) -> Self:
        """The same transaction, seen from another campaign."""
        return replace(
            self,
            campaign=campaign,
            scene=None,
            lapsed=False,
            book=book,
            caller=replace(self.caller, campaign_id=campaign.id),
        )

    def in_thread(self, thread_id: int) -> Self:
        """The same transaction, as if its caller were in one of the campaign's threads."""
        private = self.audience(thread_id) == "thread"
        there = replace(
            self.caller, channel_id=thread_id, in_private_thread=private, campaign_id=None
        )
        return replace(self, caller=there)

    def require_campaign(self) -> CampaignRow:
        if self.campaign is None:
            raise Refusal("no-campaign")
        if self.lapsed:
            raise Refusal("earlier-campaign", name=self.campaign.body.name)
        return self.campaign

    def require_gm(self) -> CampaignRow:
        campaign = self.require_campaign()
        if not self.is_gm:
            raise Refusal("not-gm", names=[gm.name for gm in campaign.body.gms])
        return campaign

    def require_heeded(self, **options: object) -> None:
        """Refuses an option that was given, and that this game would pass over."""
        for option in (name for name, value in options.items() if value is not None):
            if option not in self.game.options:
                raise Refusal("other-games-option", option=option)

    def signed(self, text: str) -> Signed:
        return Signed(by=self.caller.user.id, text=text.strip()) if text.strip() else UNSIGNED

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
            return JournalRow.campaign_id == self.require_campaign().id
        return and_(
            JournalRow.campaign_id.is_(None), JournalRow.channel_id == self.caller.channel_id
        )

    def next_number(self) -> int:
        return journal.next_number(self.session, self.require_campaign().id)

    def record(
        self,
        event: Event,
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
        if self.ride and not secret and (scene := self.scene_in(channel_id)):
            event = event.but(rides=self.ride.masterpost)
            self.ride.numbers.append(self.next_number())
            self.relies_on(scene, "body.since")  # Its card goes if the masterpost is undone.
        self.session.flush()
        if self.campaign:
            self._before_entry(event, channel_id)
            self.session.flush()
        patches, caller = take_patches(self.session), self.caller
        number = journal.append(
            self.session,
            campaign_id=self.campaign.id if self.campaign else None,
            guild_id=None if self.campaign else caller.guild_id,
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
            self.recheck_chores()
        entry = Entry(number=number, user=caller.user, at=caller.at, secret=secret, event=event)
        return Recorded(entry, channel_id)

    def announce(
        self, event: Event, *, channel_id: int | None = None, character_id: int | None = None
    ) -> None:
        """Journal an event and promise it to a channel, by default the caller's."""
        self.publish(self.record(event, channel_id=channel_id, character_id=character_id))

    def publish(self, recorded: Recorded, mode: Mode = "new") -> None:
        """Every entry's public card starts here, so this is where a secret stops."""
        entry = recorded.entry
        if entry.event.rides:
            return
        letter = EntryLetter(entry=entry.hidden() if entry.secret else entry)
        slot = journal.entry_slot(entry.number) if self.campaign else None
        self.post(letter, recorded.channel_id, slot=slot, mode=mode)

    def recheck_chores(self) -> None:
        """Have the campaign's boards and nudges looked at again, once this is committed."""
        if self.campaign:
            _RECHECK.run(self.session, {"key": self.campaign.id, "now": self.caller.at})
            self.effects.wakes_chores = True

    def audience(self, channel_id: int) -> str:
        if channel_id == self.caller.channel_id:
            return "thread" if self.caller.in_private_thread else "table"
        scene = self.session.scalar(select(SceneRow.body).filter_by(thread_id=channel_id))
        return "thread" if scene and scene.private else "table"

    def post(
        self,
        letter: Letter,
        channel_id: int | None = None,
        *,
        redraws: bool = False,
        slot: str | None = None,
        mode: Mode = "new",
        language: Language | None = None,
    ) -> None:
        # A scene has no thread if that was deleted, or if it was closed when it came here.
        if channel_id and channel_id < 0 and channel_id != self.require_campaign().home_id:
            if mode != "new":
                return
            if self.audience(channel_id) != "table":
                self.effects.unposted = True
                return
            channel_id, slot = self.require_campaign().home_id, None
        scene = self.scene_in(channel_id or self.here) if letter.pings and self.campaign else None
        if scene and scene.body.cast_only:  # Discord lets in whoever is mentioned there.
            barred = self.kept_out(letter.pings, scene.thread_id)
            letter = letter.pinging(tuple(one for one in letter.pings if one not in barred))
        super().post(letter, channel_id, redraws=redraws, slot=slot, mode=mode, language=language)

    def kept_out(self, users: Collection[int], channel_id: int) -> set[int]:
        """If a private scene is there, those of some people who neither run it nor play in it."""
        scene = self.scene_in(channel_id)
        if not (scene and scene.body.private):
            return set()
        cast = (row for row in self.all(self.game.characters) if row.id in scene.body.cast)
        players = (user for row in cast for user in (row.user_id, row.played_by))
        return set(users).difference(self.gm_ids, players)

    def take_back(self, slot: str) -> None:
        """Whatever this transaction has already promised for a slot."""
        promised = self.effects.announcements
        if keys := [one.id for one in promised if one.slot == slot]:
            self.session.execute(delete(OutboxRow).where(OutboxRow.id.in_(keys)))
            promised[:] = [one for one in promised if one.id not in keys]

    def scene_in(self, channel_id: int) -> SceneRow | None:
        """Most interactions ask more than once, so the answer is kept."""
        scene = self.scene
        if not (scene and scene.thread_id == channel_id and scene in self.session):
            self.scene = next(iter(self.all(SceneRow, thread_id=channel_id)), None)
        return self.scene

    def _before_entry(self, event: Event, channel_id: int) -> None:
        """Whatever this changes is part of the entry, and is undone with it."""
        self.game.journal.before_entry(self, event, channel_id)
        scene = self.scene_in(channel_id) if event.needs_open_scene else None
        if scene and scene.open:
            self.relies_on(scene, "open")


@cache
def _matching(table: type[Row], *columns: str) -> Select[Row]:
    return select(table).filter_by(**{name: bindparam(name) for name in columns})
