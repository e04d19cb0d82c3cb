"""Every track and clock is within its bounds, as stored: a card would clamp what it shows."""

from bot.db.campaigns import CharacterRow, ClockRow, FoeRow, MechRow
from rules.kolmogorov.terms import Track
from tests.walk.checks.reading import Reader
from tests.walk.fault import Fault


class Bounds(Reader):
    follows = """SELECT body FROM characters UNION ALL SELECT body FROM mechs
        UNION ALL SELECT body FROM foes UNION ALL SELECT body FROM clocks
        UNION ALL SELECT rules FROM campaigns"""

    async def check(self):
        if self.has_changed():
            await self.ask(_check_tracks)


def _check_tracks(work):
    for table in (CharacterRow, MechRow, FoeRow):
        for sheet in (row.body for row in work.all(table, retired=False)):
            for track, spent in sheet.spent.items():
                most = sheet.rating(track, work.book)
                # A foe's overkill is kept by design, so that a hit can be taken back exactly.
                if spent < 0 or (spent > most and (table, track) != (FoeRow, Track.BODY)):
                    raise Fault(
                        f"a track of {table.__tablename__} is out of bounds",
                        f"{sheet.name} has spent {spent} of {most} {track}",
                    )
    for clock in (row.body for row in work.all(ClockRow)):
        if not 0 <= clock.filled <= clock.size:
            raise Fault("a clock is out of bounds", clock)
