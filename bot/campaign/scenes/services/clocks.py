"""Progress clocks, for what the enemy does while the party is busy or asleep."""

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.records.views import EntryView
from bot.campaign.scenes.services import whereabouts
from bot.campaign.scenes.stored.bodies import Clock
from bot.campaign.scenes.stored.events import ClockSet
from bot.campaign.scenes.tables import ClockRow
from bot.core.services.words import one_line
from bot.core.views import Suggestion
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold

MAX_CLOCKS = 12


def start(
    work: CampaignWork, name: str, size: int, *, secret: bool, on_rest: bool
) -> EntryView | None:
    work.require_gm()
    clocks, name = work.all(ClockRow), one_line(name)
    if len(clocks) >= MAX_CLOCKS:
        raise Refusal("too-many-clocks", limit=MAX_CLOCKS)
    if any(fold(row.body.name) == fold(name) for row in clocks):
        raise Refusal("clock-exists", name=name)
    work.require_heeded(on_rest=on_rest or None)
    row = work.add(ClockRow(body=Clock(name=name, size=size, secret=secret, on_rest=on_rest)))
    return _tell(work, ClockSet(kind="clock_set", clock=row.body))


def tick(work: CampaignWork, typed: str, ticks: int, *, reveal: bool) -> EntryView | None:
    row = _find(work, typed)
    row.body = row.body.ticked(ticks).but(secret=row.body.secret and not reveal)
    return _tell(work, ClockSet(kind="clock_set", clock=row.body))


def remove(work: CampaignWork, which: str | int) -> EntryView | None:
    """By name, or by id."""
    work.require_gm()
    row = _find(work, which) if isinstance(which, str) else work.fetch(ClockRow, which)
    work.session.delete(row)
    return _tell(work, ClockSet(kind="clock_removed", clock=row.body))


def tick_for_rest(work: CampaignWork, channel_id: int) -> None:
    since = whereabouts.round_start(work, channel_id)
    for row in work.all(ClockRow):
        if row.body.on_rest and row.body.rested != since:
            row.body = row.body.ticked(1).but(rested=since)


def _find(work: CampaignWork, typed: str) -> ClockRow:
    work.require_gm()
    names = {row: [row.body.name] for row in work.all(ClockRow)}
    unknown = Refusal("clock-unknown", typed=typed)
    return search.the_one(typed, names, lambda row: row.body.name, unknown)


def _tell(work: CampaignWork, event: ClockSet) -> EntryView | None:
    recorded = work.record(event, secret=event.clock.secret)
    if event.clock.secret:
        return EntryView(recorded.entry)
    work.publish(recorded)
    return None


def suggest(work: CampaignWork, typed: str) -> list[Suggestion]:
    work.require_gm()
    names = {row.body.name: [row.body.name] for row in work.all(ClockRow)}
    return [Suggestion(name, "character", {"name": name}) for name in search.ranked(typed, names)]
