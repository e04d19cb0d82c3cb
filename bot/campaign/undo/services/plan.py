"""What an undoing would do, worked out before anything is changed."""

import zlib
from dataclasses import dataclass, field

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import record_tables
from bot.campaign.setup.tables import CampaignRow
from bot.campaign.undo.services.dependence import Key
from bot.core.tables import JournalRow
from bot.db.patches import Fields, Undoable
from rules.core.model import Model


@dataclass
class Plan:
    entries: list[JournalRow]
    """The one that was picked, then its dependants."""
    rows: dict[Key, Undoable | None]
    states: dict[Key, Fields | None]
    """Each record as it will be; None if it will not exist."""
    changes: tuple[Model, ...] = ()
    """To sheets. The game fills in this and the next three."""
    told: tuple[Model, ...] = ()
    """Those of the changes that the first entry's channel may hear of."""
    landing_again: list[JournalRow] = field(default_factory=list)
    """Dependants whose cause still stands, and that will be applied again."""
    leaving: tuple[str, ...] = ()
    needs: dict[int, set[str]] = field(default_factory=dict)
    """By each dependant's number, the fields for which it is one."""

    @property
    def seal(self) -> int:
        return zlib.crc32(repr([row.number for row in self.entries]).encode()) % 10**9


def load(work: CampaignWork, key: Key) -> Undoable | None:
    campaign = work.require_campaign()
    if key[0] == CampaignRow.__tablename__:
        return campaign
    return work.session.get(record_tables()[key[0]], (campaign.id, key[1]))
