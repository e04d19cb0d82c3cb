"""Reading the journal."""

from sqlalchemy import select

from bot.db.ledger import JournalRow
from bot.messages.events import Entry, Hidden, PromptEvent
from bot.messages.views import EntryView, LogPage
from bot.services import prompts
from bot.services.work import Work, entry_of
from rules.core.refusal import Refusal

PAGE = 10


async def page(work: Work, user_id: int | None = None, before: int | None = None) -> LogPage:
    query = select(JournalRow).where(work.own_journal).order_by(JournalRow.number.desc())
    if user_id:
        query = query.where(JournalRow.user_id == user_id)
    if before:
        query = query.where(JournalRow.number < before)
    rows = list(await work.session.scalars(query.limit(PAGE + 1)))
    entries = [_as_seen(work, row) for row in rows[:PAGE]]
    return LogPage(entries, user_id, has_older=len(rows) > PAGE, has_newer=bool(before))


async def show(work: Work, number: int) -> EntryView:
    """An entry's card again, with whatever buttons are still live."""
    entry = await find(work, number)
    if not isinstance(entry.event, PromptEvent):
        return EntryView(entry)
    return EntryView(entry, (await prompts.numbered(work, entry.event.prompt.number)).body)


async def find(work: Work, number: int) -> Entry:
    query = select(JournalRow).where(work.own_journal, JournalRow.number == number)
    row = await work.session.scalar(query)
    if row is None:
        raise Refusal("no-such-entry", number=number)
    entry = _as_seen(work, row)
    if isinstance(entry.event, Hidden):
        raise Refusal("entry-hidden", number=number)
    return entry


def _as_seen(work: Work, row: JournalRow) -> Entry:
    visible = (
        row.audience == "table"
        or row.user_id == work.caller.user.id
        or work.is_gm
        or (row.audience == "thread" and row.channel_id == work.caller.channel_id)
    )
    return entry_of(row) if visible else entry_of(row).hidden()
