"""Kolmogorov World's part in recording, reading and undoing entries."""

from collections.abc import Iterable, Mapping

from bot.campaign.game import Journal, Named
from bot.campaign.undo.services.plan import Plan
from bot.core.events import Entry, Event
from bot.db.patches import Patch, Undoable
from bot.kolmogorov.common.services import bookkeeping
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services import undoing
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.events import MoveMade, PromptEvent
from bot.kolmogorov.moves.stored.prompts import AnyPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.records.services import reading
from rules.core.text import Text


class HussarJournal(Journal):
    def before_entry(self, work: Work, event: Event, channel_id: int) -> None:
        bookkeeping.before_entry(work, event, channel_id)

    def before_commit(self, work: Work, patches: list[Patch]) -> None:
        bookkeeping.refresh_submissions(work, patches)

    def read(self, work: Work, entries: list[Entry]) -> list[Entry]:
        return reading.as_they_stand(work, entries)

    def vocabulary(self, work: Work) -> Mapping[str, Text]:
        entries: dict[str, Named] = {**work.book.armoury, **work.book.items, **work.book.moves}
        return {key: one.name for key, one in entries.items()}

    def card_of(self, work: Work, entry: Entry) -> AnyPrompt | None:
        if not isinstance(entry.event, PromptEvent):
            return None
        return work.fetch(PromptRow, entry.event.prompt.number).body

    def reword(self, work: Work, entry: Entry) -> bool:
        if not isinstance(entry.event, MoveMade):
            return False
        card = work.fetch(PromptRow, entry.number)
        prompts.keep(work, card, card.body.but(text=entry.words, edited=True))
        prompts.redraw(work, card)
        return True

    def facts(self, work: Work, patch: Patch) -> Iterable[str]:
        return undoing.facts(work, patch)

    def foresee(self, work: Work, plan: Plan) -> None:
        undoing.foresee(work, plan)

    def after_undo(self, work: Work, plan: Plan, restored: list[Undoable], number: int) -> None:
        undoing.follow(work, plan, restored, number)
