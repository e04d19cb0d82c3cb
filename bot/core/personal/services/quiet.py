"""Setting one's quiet hours."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.personal.services import places
from bot.core.personal.services.places import Place
from bot.core.personal.services.preferences import prefer
from bot.core.personal.stored import QuietHours
from bot.core.services.work import Work
from bot.core.views import Notice, Suggestion
from rules.core.refusal import Refusal
from rules.core.text import fold

_OFFSET = re.compile(
    r"(?P<base>utc|gmt|мск|msk)?(?:(?P<sign>[-+−])(?P<h>\d\d?)(?::(?P<m>[0-5]\d))?)?"
)
_MOSCOW = 3 * 60
# Discord sends a suggestion's label in place of its value once the command has been edited.
_LABEL = re.compile(r"(?:.* — )?(?P<zone>\w+/[\w/-]+) \(.*\)")
_MOST_NEAR = 4


def set_quiet(work: Work, start: int, end: int, typed: str) -> Notice:
    """The same hour for both means none, wherever one is."""
    work.recheck_chores()
    if start % 24 == end % 24:
        prefer(work, quiet=None)
        return Notice("quiet-off")
    quiet = QuietHours(start=start % 24, end=end % 24, zone=_zone(work, typed))
    prefer(work, quiet=quiet)
    hours = {"start": quiet.start, "end": quiet.end, "now": quiet.clock(work.caller.at)}
    if isinstance(quiet.zone, int):
        return Notice("quiet-offset", {**hours, "zone": _utc(quiet.zone)})
    return Notice("quiet-zone", {**hours, "zone": quiet.zone})


def zones(_: Work, typed: str) -> list[Suggestion]:
    work = _  # The argument keeps the name under which it was released.
    if (minutes := _offset(typed)) is not None:
        return [Suggestion(_utc(minutes), "named", {"name": _utc(minutes)})]
    found = places.resembling(_unlabelled(typed))
    return [Suggestion(one.zone, "named", {"name": _label(work, one)}) for one in found]


def _zone(work: Work, typed: str) -> str | int:
    if (minutes := _offset(typed)) is not None:
        return minutes
    found = places.meant(_unlabelled(typed), work.caller.at)
    if len(found) > 1:
        choices = [_choice(work, place) for place in found]
        raise Refusal("quiet-ambiguous", typed=typed, choices=choices, example=found[0].zone)
    if not found:
        near = [_label(work, place) for place in places.resembling(typed)[:_MOST_NEAR]]
        raise Refusal("quiet-unknown", typed=typed, near=near)
    return found[0].zone


def _offset(typed: str) -> int | None:
    """In minutes east of UTC."""
    found = _OFFSET.fullmatch(fold(typed).replace(" ", ""))
    if not found or not found[0]:
        return None
    minutes = (int(found["h"] or 0) * 60 + int(found["m"] or 0)) * (
        1 if found["sign"] == "+" else -1
    )
    minutes += _MOSCOW if found["base"] in ("мск", "msk") else 0
    return minutes if -12 * 60 <= minutes <= 14 * 60 else None


def _utc(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{rest:02}" if rest else "")


def _label(work: Work, place: Place) -> str:
    """`Portland, OR, United States — America/Los_Angeles (05:26)`."""
    where = ", ".join([place.name, *_whereabouts(work, place)])
    zone = f"{place.zone} ({_time(place, work.caller.at)})"
    # Discord allows a hundred characters, and it is the zone that must survive.
    return zone if where == place.zone else f"{where[: 97 - len(zone)]} — {zone}"


def _choice(work: Work, place: Place) -> str:
    """`America/Los_Angeles (OR, United States, 05:26)`."""
    return f"{place.zone} ({', '.join([*_whereabouts(work, place), _time(place, work.caller.at)])})"


def _unlabelled(typed: str) -> str:
    label = _LABEL.fullmatch(typed.strip())
    return label["zone"] if label else typed


def _whereabouts(work: Work, place: Place) -> list[str]:
    state = place.area.split("-")[1:]
    if place.kind == "town":
        return [*state, places.country(place)[work.language]]
    return [places.country(place)[work.language]] if state else []


def _time(place: Place, moment: datetime) -> str:
    return f"{moment.astimezone(ZoneInfo(place.zone)):%H:%M}"
