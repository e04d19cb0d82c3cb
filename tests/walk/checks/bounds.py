"""Every track and clock is within its bounds, as stored: a card would clamp what it shows."""

from collections import Counter
from functools import partial

from bot.campaign.scenes.tables import ClockRow
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.sheets.tables import CharacterRow, MechRow
from rules.kolmogorov.terms import Track
from tests.walk.checks.reading import Reader
from tests.walk.fault import Fault


class Bounds(Reader):
    follows = """SELECT body FROM characters UNION ALL SELECT body FROM mechs
        UNION ALL SELECT body FROM foes UNION ALL SELECT body FROM clocks
        UNION ALL SELECT rules FROM campaigns"""

    def __init__(self, world):
        super().__init__(world)
        self._highest = Counter()
        """A maximum may be lowered under what is spent, so that raising it again heals nothing."""

    async def check(self):
        if self.has_changed():
            await self.ask(partial(_check_tracks, highest=self._highest))


def _check_tracks(work, highest):
    for table in (CharacterRow, MechRow, FoeRow):
        for key, sheet in ((row.id, row.body) for row in work.all(table, retired=False)):
            for track in Track:
                spent, most = sheet.spent.get(track, 0), sheet.rating(track, work.book)
                most = highest[key, track] = max(most, highest[key, track])
                # A foe's overkill is kept by design, so that a hit can be taken back exactly.
                if spent < 0 or (spent > most and (table, track) != (FoeRow, Track.BODY)):
                    raise Fault(
                        f"a track of {table.__tablename__} is out of bounds",
                        f"{sheet.name} has spent {spent} of {most} {track}",
                    )
    for clock in (row.body for row in work.all(ClockRow)):
        if not 0 <= clock.filled <= clock.size:
            raise Fault("a clock is out of bounds", clock)
