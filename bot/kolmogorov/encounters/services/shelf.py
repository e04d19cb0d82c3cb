"""Listing what a GM has ready."""

from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.core.views import Suggestion
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.encounters.views import Listed, Shelf
from bot.kolmogorov.fights.tables import EncounterRow, FoeRow, KeptFoeRow
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold

LISTED = 25
"""As many as a menu holds."""


def show(work: Work) -> Shelf:
    work.require_gm()
    encounters, foes = work.all(EncounterRow)[::-1], work.all(KeptFoeRow)[::-1]
    here = work.own(FoeRow).filter_by(channel_id=work.here).order_by(FoeRow.id.desc())
    known, strangers = {row.key for row in foes}, dict[str, Listed]()
    for row in work.session.scalars(here.limit(LISTED)):
        if (name := fold(row.body.name)) not in known:
            strangers.setdefault(name, Listed(str(row.id), row.body.name))
    return Shelf(
        {row.id: row.body for row in encounters[:LISTED]},
        [Listed(str(row.id), row.body.name) for row in foes[:LISTED]],
        len(encounters[LISTED:]) + len(foes[LISTED:]),
        list(strangers.values()),
    )


def suggest_encounters(work: Work, typed: str) -> list[Suggestion]:
    """A new name comes first, or the app would swap it for the nearest old one."""
    found = [row.body.name for row in encounters_like(work, typed)]
    names = dict.fromkeys([*filter(None, [typed.strip()[:100]]), *found])
    return [Suggestion(name, "named", {"name": name}) for name in names]


def is_in_play(work: Work) -> bool:
    try:
        require_in_play(work)
    except Refusal:
        return False
    return True


def encounters_like(work: Work, typed: str) -> list[EncounterRow]:
    work.require_gm()
    return search.ranked(typed, {row: [row.body.name] for row in work.all(EncounterRow)[::-1]})
