"""One kept foe: its card, and the buttons on that."""

from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.encounters.services import shelf
from bot.kolmogorov.encounters.views import KeptView, Shelf
from bot.kolmogorov.fights.services import entrances, kept
from bot.kolmogorov.fights.services.entrances import Entrance
from bot.kolmogorov.fights.stored import KeptFoe, Prepared
from bot.kolmogorov.fights.tables import EncounterRow, FoeRow, KeptFoeRow
from bot.kolmogorov.moves.services.rulings import gm_roster
from rules.core.refusal import Refusal, require_offered
from rules.core.text import fold
from rules.kolmogorov.field import sight_alone


def show(work: Work, key: int) -> KeptView:
    row = _load(work, key)
    foe = kept.as_it_stands(work, row)
    seen = sight_alone(foe, work.book)
    return KeptView(key, seen, row.body.lasting, foe != row.body.fresh, shelf.is_in_play(work))


def keep(work: Work, key: int) -> KeptView:
    """One that is on this field, or has left it."""
    work.require_gm()
    source = work.fetch(FoeRow, key)
    foe = source.body
    if row := kept.named(work, foe.name):
        return show(work, row.id)
    work.relies_on(source, *kept.FIGURES)
    body = KeptFoe(name=foe.name, build=foe.build, hidden=foe.hidden, ally=foe.ally)
    if row := kept.keep(work, body.but(appearances=(key,))):
        return show(work, row.id)
    raise Refusal("kept-full", limit=kept.MOST_KEPT)


def tend(work: Work, key: int, how: str) -> KeptView:
    row = _load(work, key)
    require_offered([how], ("lasting", "whole", "heal"))
    if how != "heal":
        kept.change(work, row, row.body.but(lasting=how == "lasting"))
    elif kept.as_it_stands(work, row) != row.body.fresh:
        kept.rely_on_wounds(work, row)
        kept.change(work, row, row.body.but(healed=work.require_campaign().last_id), "foe_healed")
    return show(work, key)


def bring_on(work: Work, key: int) -> None:
    roster, row = gm_roster(work), _load(work, key)
    if any(fold(foe.body.name) == row.key for foe in roster.foes.values()):
        raise Refusal("foe-here", name=row.body.name)
    entrances.enter(roster, [entrances.squad_of(work, row, Entrance())])
    work.effects.removes_buttons = True


def forget(work: Work, key: int) -> Shelf:
    """Where it is on a field or waits in an encounter, it stays as it now is."""
    row = _load(work, key)
    for encounter in work.all(EncounterRow):
        foes = (
            entrances.current(work, one)[0].but(kept=None) if one.kept == key else one
            for one in encounter.body.foes
        )
        encounter.body = encounter.body.but(foes=tuple(foes))
    work.session.delete(row)
    work.record(Prepared(kind="foe_forgotten", name=row.body.name), secret=True)
    return shelf.show(work)


def _load(work: Work, key: int) -> KeptFoeRow:
    work.require_gm()
    return work.fetch(KeptFoeRow, key)
