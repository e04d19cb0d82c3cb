"""The foes that a campaign knows by name, their wounds, and their part in the codex."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal

from sqlalchemy import func

from bot.campaign.game import Codex
from bot.db.patches import incidentally
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.stored import KeptFoe, Prepared
from bot.kolmogorov.fights.tables import FoeRow, KeptFoeRow
from bot.kolmogorov.moves.services import rulings
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov import recurring
from rules.kolmogorov.sheets import Foe

MOST_KEPT = 1000
_REMEMBERED = 20
"""Appearances. Only the last is needed, until that is undone."""
FIGURES = ("body.name", "body.build", "body.hidden", "body.ally")
_HURTS = ("body.spent.body", "body.afflictions")


class HussarCodex(Codex):
    def names(self, work: Work) -> list[str]:
        return [row.body.name for row in work.all(KeptFoeRow)]

    def known_as(self, work: Work, name: str) -> Foe | None:
        row = named(work, name)
        return as_it_stands(work, row) if row else None

    def is_in_sight(self, work: Work, name: str) -> bool:
        return any(fold(row.body.name) == fold(name) for row in work.all(FoeRow, retired=False))

    def rename(self, work: Work, old: str, new: str) -> None:
        if row := named(work, old):
            if named(work, new) not in (None, row):
                raise Refusal("npc-taken", name=new)
            row.key, row.body = fold(new), row.body.but(name=new)
            work.session.flush()
            with incidentally(work.session):  # Undoing an entrance leaves the new name be.
                for foe in work.all(FoeRow, retired=False):
                    if fold(foe.body.name) == fold(old):
                        foe.body = foe.body.but(name=new)

    def reward(self, work: Work) -> None:
        """§5: a goal that is reached brings a level."""
        rulings.grant_level(work, None)


def named(work: Work, name: str) -> KeptFoeRow | None:
    return next(iter(work.all(KeptFoeRow, key=fold(name))), None)


def keep(work: Work, foe: KeptFoe) -> KeptFoeRow | None:
    """In an entry of its own, so that undoing an entrance forgets nobody. None if full."""
    if row := named(work, foe.name):
        figures = {"build": foe.build, "hidden": foe.hidden, "ally": foe.ally}
        work.relies_on(row, *FIGURES)
        change(work, row, row.body.but(**figures))
        return row
    count = work.own(KeptFoeRow).with_only_columns(func.count(KeptFoeRow.id))
    if (work.session.scalar(count) or 0) >= MOST_KEPT:
        return None
    row = work.add(KeptFoeRow(key=fold(foe.name), body=foe))
    work.record(Prepared(kind="foe_kept", name=foe.name), secret=True)
    return row


def change(
    work: Work,
    row: KeptFoeRow,
    body: KeptFoe,
    kind: Literal["foe_edited", "foe_healed"] = "foe_edited",
) -> None:
    if body != row.body:
        row.body = body
        work.record(Prepared(kind=kind, name=body.name), secret=True)


def as_it_stands(work: Work, row: KeptFoeRow) -> Foe:
    """As it would come on now."""
    fresh, last = row.body.fresh, next(_past(work, row), None)
    return recurring.scarred(fresh, last.body, work.book) if last else fresh


def rely_on_wounds(work: Work, row: KeptFoeRow) -> None:
    """An entrance needs the appearance that gave it its wounds, and none that added nothing."""
    fresh, now = row.body.fresh, as_it_stands(work, row)
    past = _past(work, row)
    alike = list(takewhile(lambda one: recurring.scarred(fresh, one.body, work.book) == now, past))
    work.relies_on(row, "body.lasting", "body.healed")
    if alike and (now != fresh or len(alike) < len(list(_past(work, row)))):
        work.relies_on(alike[-1], *_HURTS)
    with incidentally(work.session):
        for one in alike:
            work.relies_on(one, *_HURTS)


def note_appearance(row: KeptFoeRow, foe: int) -> None:
    row.body = row.body.but(appearances=(*row.body.appearances, foe)[-_REMEMBERED:])


def _past(work: Work, row: KeptFoeRow) -> Iterator[FoeRow]:
    """The appearances whose wounds still count, the latest first."""
    kept = row.body
    for key in sorted(kept.appearances, reverse=True) if kept.lasting else ():
        if key > kept.healed and (foe := work.session.get(FoeRow, (row.campaign_id, key))):
            yield foe
