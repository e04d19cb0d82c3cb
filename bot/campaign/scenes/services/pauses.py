"""The time that does not count against a round: a holiday, the bot down, a thread out of reach."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.campaign.scenes.tables import Upkeep, UpkeepRow
from bot.campaign.setup.stored import Pause
from bot.core.services.downtime import NEGLIGIBLE

_MOST_KEPT = 50


def with_pause(body: Upkeep, since: datetime, until: datetime) -> Upkeep:
    if until - since <= NEGLIGIBLE:
        return body
    earlier = [pause for pause in body.pauses if pause[1] < since]
    since = min([since, *(began for began, _ in body.pauses[len(earlier) :])])
    return body.but(pauses=(*earlier, (since, until))[-_MOST_KEPT:])


def deadline(
    row: UpkeepRow | None,
    began: datetime,
    pace: timedelta,
    now: datetime,
    holidays: Sequence[Pause] = (),
) -> datetime | None:
    """`holidays` are the pauses that a GM has called, which may overlap the others."""
    if not pace or (row and row.body.obstacle) or any(one.holds(now) for one in holidays):
        return None
    body = row.body if row else Upkeep()
    body = with_pause(body, row.unseen_since, now) if row and row.unseen_since else body
    due, counted = began + pace, began
    for since, until in sorted(
        [*body.pauses, *((one.since, one.until or now) for one in holidays)]
    ):
        if since < due and until > counted:
            due += until - max(since, counted)
            counted = until
    return due
