"""An entry as it now stands: picks made, Luck spent, corrections applied, words edited.

The journal keeps each event as it was recorded. Whatever shows one reads it here, so that its card,
the log, the recap and the chronicle agree.
"""

from collections.abc import Sequence

from bot.db.campaigns import DraftRow, PromptRow
from bot.db.ledger import JournalRow
from bot.messages import events
from bot.messages.events import Entry
from bot.messages.prompts import AnyPrompt, HitPrompt, MovePrompt
from bot.services.journal import Recorded, entry_of
from bot.services.work import Work

_AT_ONCE = 500  # A database takes only so many values in one query.


def entries(work: Work, rows: Sequence[JournalRow]) -> list[Entry]:
    live = [row.event for row in rows if not row.voided_by]
    cards = _cards(work, {one.prompt.number for one in live if isinstance(one, events.PromptEvent)})
    submits = any(isinstance(one, events.SheetSubmitted) for one in live)
    waiting = {draft.submitted_as for draft in work.all(DraftRow)} if submits else set()

    def read(entry: Entry) -> Entry:
        event = entry.event
        if isinstance(event, events.SheetSubmitted):
            return entry.but(overtaken=entry.number not in waiting)
        if entry.voided_by or not isinstance(event, events.PromptEvent):
            return entry
        now = cards.get(event.prompt.number, event.prompt)
        if isinstance(event, events.Opening):
            return entry.but(event=event.but(prompt=now))
        return entry.but(overtaken=_is_taken_back(event, now))

    return [read(entry_of(row)) for row in rows]


def entry(work: Work, row: JournalRow) -> Entry:
    return entries(work, [row])[0]


def refresh(work: Work, rows: Sequence[JournalRow]) -> None:
    """Redraw these entries' cards, where they are still posted."""
    for row, read in zip(rows, entries(work, rows), strict=True):
        work.publish(Recorded(read, row.channel_id), "refresh")


def _cards(work: Work, numbers: set[int]) -> dict[int, AnyPrompt]:
    keys = sorted(numbers)
    batches = (keys[at : at + _AT_ONCE] for at in range(0, len(keys), _AT_ONCE))
    queries = (work.own(PromptRow).where(PromptRow.id.in_(batch)) for batch in batches)
    return {row.id: row.body for query in queries for row in work.session.scalars(query)}


def _is_taken_back(event: events.PromptEvent, now: AnyPrompt) -> bool:
    if isinstance(event, events.OptionPicked) and isinstance(now, MovePrompt):
        picked = event.prompt.play.picked
        return now.play.picked[: len(picked)] != picked
    if isinstance(event, events.LuckSpent) and isinstance(now, MovePrompt):
        return not (now.play.roll and now.play.roll.lucky)
    if isinstance(event, events.LuckSpent) and isinstance(now, HitPrompt):
        return now.hit.shrugged_by is None
    return False
