"""Gear on sheets, and taking it from beaten foes."""

from collections.abc import Mapping, Sequence

from bot.campaign.game import Gear, Named
from bot.campaign.items.services import items
from bot.campaign.items.stored import PARTY, Holding
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.sheets.tables import CharacterRow
from bot.kolmogorov.spoils.views import Spoils
from rules.core.refusal import Refusal
from rules.kolmogorov import arms
from rules.kolmogorov.changes import Subject

_LATEST_FOES = 24  # Two full fields.


class HussarGear(Gear):
    def catalogue(self, work: Work) -> Mapping[str, Named]:
        """A hussar's own gear goes by its short names too. A `hammer` is no mech's, though."""
        book = work.book
        return {
            key: one.but(aliases=(key, *one.aliases) if key in book.items else ())
            for key, one in book.portable.items()
        }

    def carried(self, work: Work, character: int) -> Mapping[str, int]:
        return work.fetch(CharacterRow, character).body.carried

    def carry(self, work: Work, character: int, gear: str, count: int) -> None:
        row = work.fetch(CharacterRow, character)
        work.relies_on(row, "body.items")
        row.body = row.body.carrying(gear, count)


def show(work: Work) -> Spoils:
    found = ((_subject(row), arms.spoils(row.body, work.book)) for row in _foes(work))
    return Spoils([(foe, gear) for foe, gear in found if gear])


def take(work: Work, chosen: Sequence[str]) -> Spoils:
    """For the caller's character; or from a GM, for the party. Each is `<foe's id>:<gear>`."""
    require_in_play(work)
    roster = Roster.load(work)
    taker = PARTY if work.is_gm else roster.acting(None).reference
    offered = {
        f"{row.id}:{gear}": (row, gear)
        for row in _foes(work)
        for gear in arms.spoils(row.body, work.book)
    }
    for key in dict.fromkeys(chosen):
        if key not in offered:
            raise Refusal("spoils-gone")
        row, gear = offered[key]
        work.relies_on(row, "body.spent", "body.afflictions", "body.adjustments")
        row.body = row.body.but(looted=tuple(sorted((*row.body.looted, gear))))
        items.grant(work, taker, Holding(gear=gear), source=_subject(row))
    return show(work)


def _foes(work: Work) -> list[FoeRow]:
    """Those that have left the field too: a fight is looted when it is over."""
    here = work.own(FoeRow).filter_by(channel_id=work.here).order_by(FoeRow.id.desc())
    return list(work.session.scalars(here.limit(_LATEST_FOES)))


def _subject(row: FoeRow) -> Subject:
    return Subject(kind="foe", id=row.id, name=row.body.name)
