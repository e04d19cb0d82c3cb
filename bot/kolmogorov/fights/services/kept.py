"""The foes that a campaign knows by name, and their part in the codex."""

from bot.campaign.game import Codex
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.tables import FoeRow, KeptFoeRow
from bot.kolmogorov.moves.services import rulings
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov.sheets import Foe

MOST_KEPT = 1000


class HussarCodex(Codex):
    def names(self, work: Work) -> list[str]:
        return [row.body.name for row in work.all(KeptFoeRow)]

    def known_as(self, work: Work, name: str) -> Foe | None:
        row = named(work, name)
        return row.body if row else None

    def rename(self, work: Work, old: str, new: str) -> None:
        if row := named(work, old):
            if named(work, new) not in (None, row):
                raise Refusal("npc-taken", name=new)
            row.key, row.body = fold(new), row.body.but(name=new)
            for foe in work.all(FoeRow, retired=False):
                if fold(foe.body.name) == fold(old):
                    foe.body = foe.body.but(name=new)

    def reward(self, work: Work) -> None:
        """§5: a goal that is reached brings a level."""
        rulings.grant_level(work, None)


def named(work: Work, name: str) -> KeptFoeRow | None:
    return next(iter(work.all(KeptFoeRow, key=fold(name))), None)


def keep(work: Work, foe: Foe) -> None:
    """A foe is never refused its entrance for want of room to remember it."""
    if row := named(work, foe.name):
        row.body = foe
    elif len(work.all(KeptFoeRow)) < MOST_KEPT:
        work.add(KeptFoeRow(key=fold(foe.name), body=foe))
