"""Changing a foe: on this field, as it is kept, or both if both have the name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from bot.campaign.codex.services import namesakes
from bot.campaign.common.services.players import key_of
from bot.core.services.words import one_line
from bot.core.views import Suggestion
from bot.kolmogorov.common.services import suggestions as common_suggestions
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.encounters.services import keeping
from bot.kolmogorov.encounters.views import KeptView
from bot.kolmogorov.fights.services import entrances, kept, suggestions
from bot.kolmogorov.fights.stored import FieldChanged
from bot.kolmogorov.fights.tables import FoeRow, KeptFoeRow
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov.sheets import Foe

F = TypeVar("F", bound=Foe)
_UNARMED = ("-", "–", "—")


@dataclass(frozen=True)
class Edit:
    """Whatever is None stays as it is."""

    figures: Mapping[str, object]
    weapons: str | None = None
    name: str | None = None
    hidden: bool | None = None
    ally: bool | None = None


def edit(work: Work, typed: str, change: Edit) -> KeptView | None:
    work.require_gm()
    roster, began = Roster.load(work), work.next_number()
    here, row = _find(roster, typed)
    name = one_line(change.name) if change.name else None
    others = (one for one in roster.foes.values() if one is not here)
    if here and name and any(fold(one.body.name) == fold(name) for one in others):
        raise Refusal("foe-here", name=name)
    if row:
        work.relies_on(row, *kept.FIGURES)  # A value that it had already leaves no patch.
        kept.change(work, row, _edited(work, row.body, change))
    if here:
        foe = _edited(work, here.body, change)
        _change_on_field(roster, here, foe if row else foe.but(name=name or foe.name))
    if row and name and name != (old := row.body.name):
        namesakes.page_renamed(work, old, name)  # Its voice, and itself wherever it is.
        namesakes.voice_renamed(work, old, name)  # Its page, and the entry for them all.
    if work.next_number() == began:
        raise Refusal("foe-unchanged")
    return keeping.show(work, row.id) if row else None


def suggest(work: Work, typed: str) -> list[Suggestion]:
    own = suggestions.kept_foes(work, typed)
    here = common_suggestions.subjects(work, typed, "foe")
    names = {fold(str(one.values["name"])) for one in here}
    return here + [one for one in own if fold(str(one.values["name"])) not in names]


def _find(roster: Roster, typed: str) -> tuple[FoeRow | None, KeptFoeRow | None]:
    work, party = roster.work, roster.party
    names = {key_of(party.foe(key)): foe.name for key, foe in party.foes.items()}
    names |= {entrances.key_of(row): row.body.name for row in work.all(KeptFoeRow)}
    spelt = {fold(name): [name] for name in names.values()}
    unknown = Refusal("foe-unknown", typed=typed)
    name = names.get(typed) or search.the_one(typed, spelt, lambda key: spelt[key][0], unknown)
    here = (row for row in roster.foes.values() if fold(row.body.name) == fold(name))
    picked = (row for key, row in roster.foes.items() if key_of(party.foe(key)) == typed)
    return next(picked, None) or next(here, None), kept.named(work, name)


def _edited(work: Work, foe: F, change: Edit) -> F:
    figures = {name: value for name, value in change.figures.items() if value is not None}
    if typed := change.weapons:
        figures["weapons"] = () if typed.strip() in _UNARMED else entrances.weapons_in(work, typed)
    flags = {"hidden": change.hidden, "ally": change.ally}
    return foe.but(
        build=foe.build.model_validate(dict(foe.build) | figures),
        **{name: value for name, value in flags.items() if value is not None},
    )


def _change_on_field(roster: Roster, row: FoeRow, foe: Foe) -> None:
    """The table is told that it has changed, and sees for itself whatever is not hidden."""
    if foe == row.body:
        return
    kind: Literal["foe_changed", "foe_joined", "foe_turned"] = "foe_changed"
    if foe.ally and not row.body.ally:
        kind = "foe_joined"
    elif row.body.ally and not foe.ally:
        kind, foe = "foe_turned", foe.but(fight=entrances.fight_number(roster))
    roster.work.relies_on(row, *kept.FIGURES)
    row.body = foe
    roster.work.announce(FieldChanged(kind=kind, subjects=(roster.party.foe(row.id),)))
