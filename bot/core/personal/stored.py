"""The hours in which somebody is not to be nudged."""

from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from rules.core.model import Model

_HOUR = timedelta(hours=1)


class QuietHours(Model):
    start: int
    end: int
    zone: str | int
    """An IANA name, or minutes east of UTC."""

    def covers(self, moment: datetime) -> bool:
        hour = moment.astimezone(self._tzinfo).hour
        return (hour - self.start) % 24 < (self.end - self.start) % 24

    def clock(self, moment: datetime) -> str:
        return f"{moment.astimezone(self._tzinfo):%H:%M}"

    def next_waking(self, moment: datetime) -> datetime:
        while self.covers(moment):
            moment = self._on_the_hour(moment) + _HOUR
        return moment

    def last_waking(self, moment: datetime) -> datetime:
        """The start of the last waking hour, so that a nudge does not come with the lights out."""
        while self.covers(moment):
            moment = self._on_the_hour(moment) - _HOUR
        return moment

    def _on_the_hour(self, moment: datetime) -> datetime:
        local = moment.astimezone(self._tzinfo)  # Some zones are half an hour off.
        past = timedelta(minutes=local.minute, seconds=local.second, microseconds=local.microsecond)
        return moment - past

    @property
    def _tzinfo(self) -> tzinfo:
        zone = self.zone
        return ZoneInfo(zone) if isinstance(zone, str) else timezone(timedelta(minutes=zone))
