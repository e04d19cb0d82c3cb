"""Bringing foes on: from the bestiary, from those that are kept, or newly made."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice

from bot.core.services.words import one_line
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import kept
from bot.kolmogorov.fights.stored import MAX_FOES, FoesEntered, KeptFoe, Squad
from bot.kolmogorov.fights.tables import FoeRow, KeptFoeRow
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov import field
from rules.kolmogorov.content import MAX_FOE_WEAPONS, Beast, Build
from rules.kolmogorov.lookup import find_weapon, spellings
from rules.kolmogorov.rulebook import offered
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Band


@dataclass(frozen=True)
class Entrance:
    count: int = 1
    distance: Band = Band.NEAR
    hidden: bool | None = None
    name: str = ""
    text: str = ""
    ally: bool | None = None
    """This and `hidden` are as the foe is kept, unless they are said."""


def key_of(row: KeptFoeRow) -> str:
    return f"kept:{row.id}"


def find(work: Work, typed: str) -> Beast | KeptFoeRow:
    """A kept foe comes before a beast of the same name."""
    beasts = offered(work.book.foes)
    if typed in beasts:
        return beasts[typed]
    if row := kept.named(work, typed):
        return row
    known: dict[str, Beast | KeptFoeRow] = {key_of(row): row for row in work.all(KeptFoeRow)}
    if typed in known:
        return known[typed]
    if typed.startswith("kept:"):
        raise Refusal("gone")
    known |= beasts
    names = {key: (one.body.name,) for key, one in known.items() if isinstance(one, KeptFoeRow)}
    key = search.the_one(
        typed,
        names | spellings(beasts),
        lambda key: names[key][0] if key in names else beasts[key].name,
        Refusal("entry-unknown", typed=typed, kind="foe"),
        abbreviated=True,
    )
    return known[key]


def weapons_in(work: Work, typed: str) -> tuple[str, ...]:
    keys = tuple(find_weapon(one.strip(), work.book) for one in typed.split(",") if one.strip())
    if len(keys) > MAX_FOE_WEAPONS:
        raise Refusal("foe-weapons", limit=MAX_FOE_WEAPONS)
    return keys


def squad_of(work: Work, source: Beast | KeptFoeRow | Foe, entrance: Entrance) -> Squad:
    """Under another name, a kept foe is only a pattern."""
    key = None
    if isinstance(source, KeptFoeRow):
        work.relies_on(source, *kept.FIGURES)
        foe, key = source.body.fresh, source.id
    elif isinstance(source, Beast):
        foe = Foe(name=source.name[work.table_language], build=source.build)
    else:
        foe = source
    name = one_line(entrance.name or foe.name)
    return Squad(
        name=name,
        build=foe.build,
        hidden=foe.hidden if entrance.hidden is None else entrance.hidden,
        ally=foe.ally if entrance.ally is None else entrance.ally,
        distance=entrance.distance,
        count=entrance.count,
        kept=key if fold(name) == fold(foe.name) else None,
    )


def invent(work: Work, build: Build, weapons: str, entrance: Entrance) -> Squad:
    """It is kept, but is never refused for want of room to remember it."""
    foe = KeptFoe(
        name=one_line(entrance.name),
        build=build.but(weapons=weapons_in(work, weapons)),
        hidden=bool(entrance.hidden),
        ally=bool(entrance.ally),
    )
    return squad_of(work, kept.keep(work, foe) or foe, entrance)


def current(work: Work, squad: Squad) -> tuple[Squad, KeptFoeRow | None]:
    """With the name and the figures that its kept foe has now."""
    row = work.session.get(KeptFoeRow, (work.require_campaign().id, squad.kept or 0))
    return squad.but(name=row.body.name, build=row.body.build) if row else squad, row


def arriving(roster: Roster, squads: Sequence[Squad]) -> list[tuple[Foe, KeptFoeRow | None]]:
    """Each foe as it would come on, and who it is if it is no numbered copy."""
    work, found = roster.work, list[tuple[Foe, KeptFoeRow | None]]()
    resolved = [current(work, one) for one in squads]
    names = iter(free_names(roster, [squad for squad, _ in resolved]))
    for squad, row in resolved:
        for name in islice(names, squad.count):
            foe, itself = squad.member.but(name=name), row if name == squad.name else None
            if itself:
                last = kept.as_it_stands(work, itself)
                foe = foe.but(spent=last.spent, afflictions=last.afflictions)
            found.append((foe, itself))
    return found


def free_names(roster: Roster, squads: Sequence[Squad]) -> tuple[str, ...]:
    """Several alike are numbered, and so is one whose name is on the field already."""
    taken, names = {fold(row.body.name) for row in roster.foes.values()}, list[str]()
    for squad in squads:
        known = fold(squad.name) in taken
        numbered = (f"{squad.name[:96]} {number}" for number in count(1 + known))
        free = (one for one in numbered if fold(one) not in taken)
        names += islice(free, squad.count) if squad.count > 1 or known else [squad.name]
        taken.update(map(fold, names))
    return tuple(names)


def enter(roster: Roster, squads: Sequence[Squad], text: str = "", beast: str = "") -> None:
    work = roster.work
    if len(roster.foes) + sum(one.count for one in squads) > MAX_FOES:
        raise Refusal("too-many-foes", limit=MAX_FOES)
    for _, source in (current(work, one) for one in squads):
        if source:
            work.relies_on(source, "body.name", "body.build")
    fight, keys = fight_number(roster), []
    for foe, itself in arriving(roster, squads):
        row = work.add(FoeRow(channel_id=work.here, body=foe.but(fight=0 if foe.ally else fight)))
        roster.foes[row.id] = row
        keys.append(row.id)
        if itself:
            kept.rely_on_wounds(work, itself)
            kept.note_appearance(itself, row.id)
    party = roster.party
    foes = [party.foes[key] for key in keys]
    bands = [one.distance for one in foes if not one.ally] or [foes[0].distance]
    event = FoesEntered(
        foes=tuple(field.sight(party, key) for key in keys),
        distance=bands[0],
        distances=tuple(one.distance for one in foes) if len(set(bands)) > 1 else (),
        beast=beast,
        text=text.strip(),
    )
    work.announce(event)


def fight_number(roster: Roster) -> int:
    """A fight begins when a foe enters a field on which none stands."""
    standing = (roster.foes[key].body.fight for key in roster.party.standing)
    return max(standing, default=roster.work.next_number())
