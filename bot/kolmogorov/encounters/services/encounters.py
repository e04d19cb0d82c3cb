"""Preparing an encounter in secret, and bringing it on."""

import zlib
from collections.abc import Sequence

from bot.core.services.words import one_line
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.encounters.services import danger, shelf
from bot.kolmogorov.encounters.views import (
    EncounterView,
    EntranceForm,
    Listed,
    NameForm,
    Rank,
    Shelf,
)
from bot.kolmogorov.fights.services import entrances
from bot.kolmogorov.fights.services.entrances import Entrance
from bot.kolmogorov.fights.stored import MAX_FOES, Encounter, Prepared, Squad
from bot.kolmogorov.fights.tables import EncounterRow, KeptFoeRow
from bot.kolmogorov.moves.services.rulings import gm_roster
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov.content import Build
from rules.kolmogorov.field import sight_alone
from rules.kolmogorov.rulebook import offered

MOST = 200
_KEPT_FIRST = 10


def show(work: Work, key: int) -> EncounterView:
    body, roster = _load(work, key).body, Roster.load(work)
    arriving = [foe for foe, _ in entrances.arriving(roster, body.foes)]
    ranks, first = [], 0
    for place, squad in enumerate(body.foes):
        foe = arriving[first].but(name=entrances.current(work, squad)[0].name)
        ranks.append(
            Rank(_mark(place, squad), sight_alone(foe, work.book), squad.count, foe.distance)
        )
        first += squad.count
    own = [Listed(entrances.key_of(row), row.body.name) for row in work.all(KeptFoeRow)[::-1]]
    beasts = [Listed(one.id, one.name) for one in offered(work.book.foes).values()]
    recruits = [*own[:_KEPT_FIRST], *beasts, *own[_KEPT_FIRST:]][: shelf.LISTED]
    return EncounterView(
        danger.trials(roster, arriving) if arriving else (),
        key,
        body.name,
        ranks,
        recruits if body.size < MAX_FOES else [],
        shelf.is_in_play(work),
        len(roster.party.able),
    )


def prepare(work: Work, name: str, typed: str, entrance: Entrance) -> EncounterView:
    """Add foes to the encounter of that name, or begin one with them."""
    work.require_gm()
    squad = entrances.squad_of(work, entrances.find(work, typed), entrance)
    return _add(work, _named(work, name) or _begin(work, name), squad)


def invent(work: Work, name: str, build: Build, weapons: str, entrance: Entrance) -> EncounterView:
    work.require_gm()
    if entrance.text.strip():
        raise Refusal("encounter-text")
    squad = entrances.invent(work, build, weapons, entrance)
    return _add(work, _named(work, name) or _begin(work, name), squad)


def reinforce(work: Work, key: int, typed: str) -> EncounterView:
    row = _load(work, key)
    return _add(work, row, entrances.squad_of(work, entrances.find(work, typed), Entrance()))


def recount(work: Work, key: int, picked: str) -> EncounterView:
    """`picked` is a squad's mark after a plus or a minus."""
    row, step = _load(work, key), 1 if picked.startswith("+") else -1
    foes = row.body.foes
    marks = [_mark(place, one) for place, one in enumerate(foes)]
    if picked[1:] not in marks:
        raise Refusal("gone")
    return _save(work, row, _counted(foes, marks.index(picked[1:]), step))


def name_form(work: Work, key: int) -> NameForm:
    work.require_gm()
    return NameForm(key, _load(work, key).body.name) if key else NameForm()


def give_name(work: Work, key: int, name: str) -> EncounterView:
    """To an encounter, or with no `key` to a new one."""
    work.require_gm()
    row, name = _load(work, key) if key else None, one_line(name)
    if _named(work, name) not in (None, row):
        raise Refusal("encounter-taken", name=name)
    if row and row.body.name == name:
        return show(work, key)
    row = row or _begin(work, name)
    row.body = row.body.but(name=name)
    return _save(work, row, row.body.foes)


def entrance_form(work: Work, key: int) -> EntranceForm:
    gm_roster(work)
    return EntranceForm(key, _load(work, key).body.name)


def bring_on(work: Work, key: int, text: str) -> None:
    """It is used up, so a second tap brings on nothing. Its own name is never shown."""
    roster, row = gm_roster(work), _load(work, key)
    if not row.body.foes:
        raise Refusal("encounter-empty")
    work.session.delete(row)
    entrances.enter(roster, row.body.foes, text)
    work.effects.removes_buttons = True


def discard(work: Work, key: int) -> Shelf:
    work.session.delete(row := _load(work, key))
    work.record(Prepared(kind="encounter_discarded", name=row.body.name), secret=True)
    return shelf.show(work)


def _load(work: Work, key: int) -> EncounterRow:
    work.require_gm()
    return work.fetch(EncounterRow, key)


def _named(work: Work, name: str) -> EncounterRow | None:
    name = fold(one_line(name))
    return next((row for row in work.all(EncounterRow) if fold(row.body.name) == name), None)


def _begin(work: Work, name: str) -> EncounterRow:
    if len(work.all(EncounterRow)) >= MOST:
        raise Refusal("encounters-full", limit=MOST)
    return work.add(EncounterRow(body=Encounter(name=one_line(name))))


def _add(work: Work, row: EncounterRow, squad: Squad) -> EncounterView:
    foes = row.body.foes
    alike = [entrances.current(work, one)[0].but(count=squad.count) for one in foes]
    if squad in alike:
        return _save(work, row, _counted(foes, alike.index(squad), squad.count))
    return _save(work, row, (*foes, squad))


def _counted(foes: Sequence[Squad], place: int, more: int) -> tuple[Squad, ...]:
    squads = (one.but(count=one.count + more * (at == place)) for at, one in enumerate(foes))
    return tuple(one for one in squads if one.count)


def _save(work: Work, row: EncounterRow, foes: tuple[Squad, ...]) -> EncounterView:
    row.body = row.body.but(foes=foes)
    if row.body.size > MAX_FOES:
        raise Refusal("encounter-crowded", limit=MAX_FOES)
    work.relies_on(row, "body.name")
    work.record(Prepared(kind="encounter_changed", name=row.body.name), secret=True)
    return show(work, row.id)


def _mark(place: int, squad: Squad) -> str:
    """An old card must not recount whoever has taken that place since."""
    return f"{place}.{zlib.crc32(squad.name.encode()):x}"
