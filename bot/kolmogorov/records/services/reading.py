"""An entry with its picks made, its Luck spent and its corrections applied."""

from bot.core.events import Entry
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.stored.events import LuckSpent, Opening, OptionPicked, PromptEvent
from bot.kolmogorov.moves.stored.prompts import AnyPrompt, HitPrompt, MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.stored import SheetSubmitted
from bot.kolmogorov.sheets.tables import DraftRow

_AT_ONCE = 500  # A database takes only so many values in one query.


def as_they_stand(work: Work, entries: list[Entry]) -> list[Entry]:
    live = [one.event for one in entries if not one.voided_by]
    cards = _cards(work, {one.prompt.number for one in live if isinstance(one, PromptEvent)})
    submits = any(isinstance(one, SheetSubmitted) for one in live)
    waiting = {draft.submitted_as for draft in work.all(DraftRow)} if submits else set()

    def read(entry: Entry) -> Entry:
        event = entry.event
        if isinstance(event, SheetSubmitted):
            return entry.but(overtaken=entry.number not in waiting)
        if entry.voided_by or not isinstance(event, PromptEvent):
            return entry
        now = cards.get(event.prompt.number, event.prompt)
        if isinstance(event, Opening):
            return entry.but(event=event.but(prompt=now))
        return entry.but(overtaken=_is_taken_back(event, now))

    return [*map(read, entries)]


def _cards(work: Work, numbers: set[int]) -> dict[int, AnyPrompt]:
    keys = sorted(numbers)
    batches = (keys[at : at + _AT_ONCE] for at in range(0, len(keys), _AT_ONCE))
    queries = (work.own(PromptRow).where(PromptRow.id.in_(batch)) for batch in batches)
    return {row.id: row.body for query in queries for row in work.session.scalars(query)}


def _is_taken_back(event: PromptEvent, now: AnyPrompt) -> bool:
    if isinstance(event, OptionPicked) and isinstance(now, MovePrompt):
        picked = event.prompt.play.picked
        return now.play.picked[: len(picked)] != picked
    if isinstance(event, LuckSpent) and isinstance(now, MovePrompt):
        return not (now.play.roll and now.play.roll.lucky)
    if isinstance(event, LuckSpent) and isinstance(now, HitPrompt):
        return now.hit.shrugged_by is None
    return False
