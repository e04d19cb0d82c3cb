"""What one feature adds to the bot. Each has one of these in its `feature.py`."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.core.cards import drawing
from bot.core.cards.entries import EntryDrawers, event_card, event_line
from bot.core.commands import router
from bot.core.commands.declare import CommandSet
from bot.core.events import EVENTS, Event
from bot.core.letters import LETTERS, Letter
from bot.core.services import hooks, long_jobs
from bot.core.tables import add_table
from bot.db.base import Base


@dataclass(frozen=True, kw_only=True)
class Feature:
    commands: Sequence[CommandSet] = ()
    tables: Sequence[type[Base]] = ()
    events: Sequence[type[Event]] = ()
    letters: Sequence[type[Letter]] = ()
    entries: Sequence[EntryDrawers] = ()
    """The cards and the log lines of its events."""
    cards: Mapping[type, drawing.Drawer] = field(default_factory=dict)
    """For its views and its letters."""
    campaigns: hooks.Campaigns | None = None
    schedule: hooks.Schedule | None = None
    personal_data: hooks.PersonalData | None = None
    erasure_check: Callable[[Any], object] | None = None
    sequels: Mapping[long_jobs.Kind, long_jobs.Steps] = field(default_factory=dict)
    """For its long jobs that a restart has cut short."""
    erasure_steps: Callable[[Any], Awaitable[None]] | None = None
    tracker: hooks.Tracker | None = None
    matches: hooks.Matches | None = None

    def install(self) -> None:
        """It refuses whatever is listed twice, and an event that is not wholly declared."""
        for declared in self.commands:
            router.add(declared)
        for table in self.tables:
            add_table(table)
        for drawers in self.entries:
            drawers.install()
        for event in self.events:
            _check(event)
            EVENTS.add(event)
        for letter in self.letters:
            LETTERS.add(letter)
        for kind, drawer in self.cards.items():
            drawing.add(kind, drawer)
        if self.campaigns:
            hooks.CAMPAIGNS.set(self.campaigns)
        hooks.ERASURE_CHECKS.extend(filter(None, [self.erasure_check]))
        hooks.ERASURE_STEPS.extend(filter(None, [self.erasure_steps]))
        long_jobs.SEQUELS.update(self.sequels.items())
        hooks.SCHEDULES.extend(filter(None, [self.schedule]))
        hooks.PERSONAL_DATA.extend(filter(None, [self.personal_data]))
        hooks.TRACKERS.extend(filter(None, [self.tracker]))
        hooks.MATCHES.extend(filter(None, [self.matches]))


def _check(event: type[Event]) -> None:
    lacking = [name for name in ("told", "final") if not hasattr(event, name)]
    drawn = {"card": event_card.registry, "line": event_line.registry}
    lacking += [name for name, kinds in drawn.items() if event not in kinds]
    if lacking:
        raise TypeError(f"{event.__name__} lacks {lacking}")
