"""The transaction of one interaction, as a service sees it."""

from dataclasses import dataclass, field
from datetime import timedelta
from random import Random
from typing import TypeVar

from sqlalchemy import ColumnElement, and_, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.db.campaigns import CampaignRecord, CampaignRow
from bot.db.images import take_images
from bot.db.ledger import JournalRow, OutboxRow
from bot.messages.events import AnyEvent, Entry, User
from bot.messages.exchange import Announcement, Caller
from bot.messages.letters import AnyLetter, EntryLetter
from bot.messages.prompts import AnyPrompt
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.kolmogorov.rulebook import Rulebook

Row = TypeVar("Row", bound=CampaignRecord)

# The courier leaves a new announcement alone for this long, while the reply itself carries it.
REPLY_GRACE = timedelta(seconds=30)


@dataclass
class Work:
    session: AsyncSession
    caller: Caller
    rng: Random
    book: Rulebook
    language: Language
    """The caller's."""
    campaign: CampaignRow | None
    """The one that this channel or thread belongs to."""

    announcements: list[Announcement] = field(default_factory=list)
    shared: bool = False
    clicked: AnyPrompt | None = None
    disarms: bool = False

    @property
    def table_language(self) -> Language:
        return self.campaign.body.language if self.campaign else self.language

    @property
    def is_gm(self) -> bool:
        gms = self.campaign.body.gms if self.campaign else ()
        return any(gm.id == self.caller.user.id for gm in gms)

    def require_campaign(self) -> CampaignRow:
        if self.campaign is None:
            raise Refusal("no-campaign")
        return self.campaign

    def require_gm(self) -> CampaignRow:
        campaign = self.require_campaign()
        if not self.is_gm:
            raise Refusal("not-gm", names=[gm.name for gm in campaign.body.gms])
        return campaign

    async def fetch(self, table: type[Row], key: int) -> Row:
        """A record by the id in a button, which is trusted no further than this campaign."""
        campaign = self.require_campaign()
        row = await self.session.get(table, key)
        if row is None or row.campaign_id != campaign.id:
            raise Refusal("gone")
        return row

    @property
    def own_journal(self) -> ColumnElement[bool]:
        """Entries are counted by campaign, and by channel outside one."""
        if self.campaign:
            return JournalRow.campaign_id == self.campaign.id
        return and_(
            JournalRow.campaign_id.is_(None), JournalRow.channel_id == self.caller.channel_id
        )

    async def next_number(self) -> int:
        last = select(func.max(JournalRow.number)).where(self.own_journal)
        return (await self.session.scalar(last) or 0) + 1

    async def record(
        self, event: AnyEvent, *, channel_id: int | None = None, secret: bool = False
    ) -> JournalRow:
        """Number an event and journal it, with the before-images of what has changed so far."""
        await self.session.flush()
        channel_id = channel_id or self.caller.channel_id
        row = JournalRow(
            campaign_id=self.campaign.id if self.campaign else None,
            channel_id=channel_id,
            number=await self.next_number(),
            at=self.caller.at,
            user_id=self.caller.user.id,
            user_name=self.caller.user.name,
            kind=event.kind,
            audience="secret" if secret else await self._audience(channel_id),
            event=event,
            before=take_images(self.session.sync_session),
        )
        self.session.add(row)
        await self.session.flush()
        return row

    async def announce(
        self, event: AnyEvent, *, channel_id: int | None = None, redraws: bool = False
    ) -> None:
        """Journal an event and promise it to a channel, by default the caller's."""
        await self.publish(await self.record(event, channel_id=channel_id), redraws=redraws)

    async def publish(self, row: JournalRow, *, redraws: bool = False) -> None:
        """Every entry's public card starts here, so this is where a secret stops."""
        entry = entry_of(row)
        letter = EntryLetter(entry=entry.hidden() if entry.secret else entry)
        await self.post(letter, row.channel_id, redraws=redraws)

    async def post(
        self,
        letter: AnyLetter,
        channel_id: int | None = None,
        *,
        redraws: bool = False,
        language: Language | None = None,
    ) -> None:
        """Promise a letter to a channel: it arrives at least once, whatever happens next."""
        row = OutboxRow(
            letter=letter,
            channel_id=channel_id or self.caller.channel_id,
            language=language or self.table_language,
            written_at=self.caller.at,
            due_at=self.caller.at + REPLY_GRACE,
        )
        self.session.add(row)
        await self.session.flush()
        self.announcements.append(
            Announcement(row.id, row.channel_id, row.language, letter, redraws)
        )

    async def _audience(self, channel_id: int) -> str:
        if channel_id == self.caller.channel_id:
            return "thread" if self.caller.in_private_thread else "table"
        # Acting from afar: the thread is as private as its earlier entries say.
        private = select(JournalRow.id).where(
            self.own_journal, JournalRow.channel_id == channel_id, JournalRow.audience == "thread"
        )
        return "thread" if await self.session.scalar(private.limit(1)) else "table"


def entry_of(row: JournalRow) -> Entry:
    return Entry(
        number=row.number,
        user=User(id=row.user_id, name=row.user_name),
        at=row.at,
        channel_id=row.channel_id,
        secret=row.audience == "secret",
        event=row.event,
    )
