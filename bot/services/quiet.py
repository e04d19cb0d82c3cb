"""Setting one's quiet hours."""

import re
from functools import cache
from zoneinfo import available_timezones

from bot.messages.quiet import QuietHours
from bot.messages.views import Notice, Suggestion
from bot.services.reference import prefer
from bot.services.work import Work
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold

_OFFSET = re.compile(
    r"(?P<base>utc|gmt|мск|msk)?(?:(?P<sign>[-+−])(?P<h>\d\d?)(?::(?P<m>[0-5]\d))?)?"
)
_MOSCOW = 3 * 60
_IN_RUSSIAN = {
    "Europe/Kaliningrad": "Калининград",
    "Europe/Moscow": "Москва Санкт-Петербург Тамбов",
    "Europe/Minsk": "Минск",
    "Europe/Kyiv": "Киев",
    "Europe/Samara": "Самара",
    "Asia/Yekaterinburg": "Екатеринбург",
    "Asia/Almaty": "Алматы",
    "Asia/Omsk": "Омск",
    "Asia/Novosibirsk": "Новосибирск",
    "Asia/Krasnoyarsk": "Красноярск",
    "Asia/Irkutsk": "Иркутск",
    "Asia/Vladivostok": "Владивосток",
}


def set_quiet(work: Work, start: int, end: int, typed: str) -> Notice:
    """The same hour for both means none."""
    quiet = QuietHours(start=start % 24, end=end % 24, zone=_zone(typed))
    prefer(work, quiet=quiet if quiet.start != quiet.end else None)
    work.stir()
    if quiet.start == quiet.end:
        return Notice("quiet-off")
    return Notice(
        "quiet", {"start": quiet.start, "end": quiet.end, "now": quiet.clock(work.caller.at)}
    )


def zones(_: Work, typed: str) -> list[Suggestion]:
    return [Suggestion(zone, "move", {"name": zone}) for zone in search.ranked(typed, _zones())]


def _zone(typed: str) -> str | int:
    offset = _OFFSET.fullmatch(fold(typed).replace(" ", ""))
    if offset and offset[0]:
        minutes = (int(offset["h"] or 0) * 60 + int(offset["m"] or 0)) * (
            1 if offset["sign"] == "+" else -1
        )
        minutes += _MOSCOW if offset["base"] in ("мск", "msk") else 0
        if -12 * 60 <= minutes <= 14 * 60:
            return minutes
    elif len(found := search.closest(typed, _zones())) == 1:
        return found[0]
    raise Refusal("zone-unknown", typed=typed)


@cache
def _zones() -> dict[str, list[str]]:
    # Etc/GMT+3 is three hours west, which nobody means by it.
    names = (zone for zone in sorted(available_timezones()) if re.match(r"(?!Etc)\w+/", zone))
    return {
        zone: [zone, zone.rpartition("/")[2], *_IN_RUSSIAN.get(zone, "").split()]
        for zone in (*_IN_RUSSIAN, *names)
    }
