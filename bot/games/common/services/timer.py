"""When a turn ends, and when its players are reminded."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.core.services.work import Work
from bot.core.tables import UserRow
from bot.games.common.stored import Match, Seat, Timer

LEAST_NOTICE = timedelta(hours=3)
"""A turn lasts at least so long after a reminder that had to wait for the morning."""
MOST_STRETCH = timedelta(hours=24)
"""Otherwise a player could stall for ever by moving their quiet hours."""
LONGEST_EXCUSE = timedelta(days=14)


@dataclass(frozen=True)
class Plan:
    timer: Timer
    end: datetime | None = None
    reminders: dict[int, datetime] = field(default_factory=dict)
    """For each seat that has had none."""


def plan(work: Work, match: Match, movers: Collection[int], end: datetime | None) -> Plan:
    """For a turn that has an `end` already, or for a new one."""
    now, turn = work.caller.at, timedelta(hours=match.turn_hours)
    timer = match.timer if end else Timer()
    start = max(now, *(match.seats[at].awaited_until or now for at in movers))
    latest = start + turn + timer.stretched
    if start > now and end != latest:  # Their time begins when they are back.
        timer, end = timer.but(reminded=()), latest
    end = min(end or latest, latest)
    usual = max(now, end - timer.stretched - turn / 4)
    unreminded = [at for at in movers if at not in timer.reminded]
    reminders = {at: _awake(work, match.seats[at], usual) for at in unreminded}
    if (last := max(reminders.values(), default=usual)) > usual:
        gain = min(max(last + LEAST_NOTICE, end) - end, MOST_STRETCH - timer.stretched)
        timer, end = timer.but(stretched=timer.stretched + gain), end + gain
    return Plan(timer, end, {at: moment for at, moment in reminders.items() if moment < end})


def _awake(work: Work, seat: Seat, moment: datetime) -> datetime:
    user = work.session.get(UserRow, seat.user.id) if seat.user else None
    return user.body.quiet.next_waking(moment) if user and user.body.quiet else moment
