"""Opening an encounter or a kept foe by its name."""

from bot.core.views import Suggestion
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.encounters.services import encounters, keeping, shelf
from bot.kolmogorov.encounters.views import EncounterView, KeptView
from bot.kolmogorov.fights.services import entrances, suggestions
from bot.kolmogorov.fights.tables import EncounterRow, KeptFoeRow
from rules.core import search
from rules.core.refusal import Refusal


def show(work: Work, typed: str) -> EncounterView | KeptView:
    work.require_gm()
    rows: dict[str, EncounterRow | KeptFoeRow] = {
        **{entrances.key_of(row): row for row in work.all(KeptFoeRow)},
        **{_key_of(row): row for row in work.all(EncounterRow)},
    }
    names = {row: [row.body.name] for row in rows.values()}
    unknown = Refusal("nothing-prepared", typed=typed)
    row = rows.get(typed) or search.the_one(typed, names, lambda row: row.body.name, unknown)
    return (
        keeping.show(work, row.id) if isinstance(row, KeptFoeRow) else encounters.show(work, row.id)
    )


def suggest(work: Work, typed: str) -> list[Suggestion]:
    found = [
        Suggestion(_key_of(row), "encounter", {"name": row.body.name, "count": row.body.size})
        for row in shelf.encounters_like(work, typed)
    ]
    return found + suggestions.kept_foes(work, typed)


def _key_of(row: EncounterRow) -> str:
    return f"encounter:{row.id}"
