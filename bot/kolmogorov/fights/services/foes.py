"""The GM's side of the field: bringing foes on, moving them, and taking them off."""

from dataclasses import dataclass
from itertools import count, islice

from bot.campaign.scenes.services import rounds
from bot.core.services.words import one_line
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import kept
from bot.kolmogorov.fights.stored import FieldChanged, FoesEntered
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.services.rulings import gm_roster
from bot.kolmogorov.moves.stored.events import Adjusted
from bot.kolmogorov.sheets.services import sheets
from bot.kolmogorov.sheets.tables import MechRow
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.kolmogorov import field, hangar, harm
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import MAX_FOE_WEAPONS, Build
from rules.kolmogorov.lookup import find_entry, find_weapon
from rules.kolmogorov.rulebook import offered
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Band, Track

MAX_FOES = 12
MAX_SPARE_MECHS = 5


@dataclass(frozen=True)
class Entrance:
    count: int = 1
    distance: Band = Band.NEAR
    hidden: bool = False
    name: str = ""
    text: str = ""


def add(work: Work, typed: str, entrance: Entrance) -> None:
    roster = gm_roster(work)
    beast = work.book.foes[find_entry(typed, offered(work.book.foes), "foe")]
    name = entrance.name or beast.name[work.table_language]
    _enter(roster, name, beast.build, entrance, beast.id)


def make(work: Work, build: Build, weapons: str, entrance: Entrance) -> None:
    roster = gm_roster(work)
    keys = tuple(find_weapon(one.strip(), work.book) for one in weapons.split(",") if one.strip())
    if len(keys) > MAX_FOE_WEAPONS:
        raise Refusal("foe-weapons", limit=MAX_FOE_WEAPONS)
    build = build.but(weapons=keys)
    kept.keep(work, Foe(name=one_line(entrance.name), build=build, hidden=entrance.hidden))
    _enter(roster, entrance.name, build, entrance)


def move(work: Work, who: str, band: Band, whom: str | None) -> None:
    """Set a foe's distance from some characters, or from all."""
    roster = gm_roster(work)
    foes, party = roster.find_several(who, "foe"), roster.party
    named = [one.id for one in roster.find_several(whom, "character")] if whom else None
    for key in named or rounds.cast_here(roster):
        for foe in foes:
            party = party.place(key, foe.id, band)
    if not party.changes:
        raise Refusal("already-there", band=band)
    roster.save(party)
    work.announce(FieldChanged(kind="foe_moved", subjects=tuple(foes), changes=party.changes))


def toggle_hidden(work: Work, who: str) -> None:
    roster = gm_roster(work)
    foe = roster.find(who, "foe")
    row = roster.foes[foe.id]
    row.body = row.body.but(hidden=not row.body.hidden)
    work.announce(
        FieldChanged(kind="foe_hidden" if row.body.hidden else "foe_shown", subjects=(foe,))
    )


def toggle_affliction(work: Work, who: str, typed: str) -> None:
    """A pilot's affliction is their mech's, unless they bear it themselves or it needs flesh."""
    roster = gm_roster(work)
    subject, party = roster.find(who, "character", "mech", "foe"), roster.party
    affliction = work.book.afflictions[find_entry(typed, work.book.afflictions, "affliction")]
    if affliction.id not in party.sheet(subject).afflictions and not affliction.living_only:
        subject = harm.struck(party, subject)
    party = party.afflict(
        subject, affliction.id, cleared=affliction.id in party.sheet(subject).afflictions
    )
    roster.save(party)
    work.announce(Adjusted(changes=party.changes, reason=""))


def remove(work: Work, who: str, text: str) -> None:
    """Foes, and mechs that were taken from them."""
    roster = gm_roster(work)
    leaving = roster.find_several(who, "foe", "mech")
    for subject in leaving:
        if subject.kind == "foe":
            roster.foes[subject.id].retired = True
        elif subject in spare_mechs(roster):
            sheets.scrap_mech(roster, subject.id)
        else:
            raise Refusal("mech-owned", name=subject.name)
    if roster.foes and all(row.retired for row in roster.foes.values()):
        _drop_decoys(roster)
    work.announce(FieldChanged(kind="foes_left", subjects=tuple(leaving), text=text.strip()))


def end_fight(work: Work, fuel: int, text: str) -> None:
    """Clear the field, and charge each mech in the scene the Fuel that the fight has burnt."""
    roster = gm_roster(work)
    party, foes = roster.party, tuple(roster.subjects("foe"))
    if not foes:
        raise Refusal("no-foes")
    for fighter in dict.fromkeys(map(party.fighter, rounds.anybody_here(roster))):
        party = party.shift(fighter, Track.FUEL, -fuel)
    roster.save(party)
    clear(roster)
    work.announce(
        FieldChanged(kind="fight_ended", subjects=foes, changes=party.changes, text=text.strip())
    )


def clear(roster: Roster) -> None:
    """Take the foes off. One who had just left must not be brought back to a field that is gone."""
    work = roster.work
    left = work.own(FoeRow).filter_by(channel_id=work.here, retired=True)
    for row in work.session.scalars(left.order_by(FoeRow.id.desc()).limit(MAX_FOES)):
        work.relies_on(row, "retired")
    _drop_decoys(roster)
    for row in roster.foes.values():
        row.retired = True


def _drop_decoys(roster: Roster) -> None:
    """What was misleading the foes' aim goes with them."""
    party = moot.party_present(roster)
    for key in party.present:
        character = party.characters[key]
        mechs = (party.mech(one) for one in (character.mech, character.aboard) if one is not None)
        for subject in (party.character(key), *mechs):
            for decoy in (one for one in party.afflictions(subject) if one.evades):
                party = party.afflict(subject, decoy.id, cleared=True)
    roster.save(party)


def abandon(work: Work, who: str, text: str) -> None:
    """A foe's pilot is out, and the mech stands empty for anybody to board (§22)."""
    roster = gm_roster(work)
    foe = roster.find(who, "foe")
    if len(spare_mechs(roster)) >= MAX_SPARE_MECHS:
        raise Refusal("too-many-mechs", limit=MAX_SPARE_MECHS)
    row = roster.foes[foe.id]
    work.relies_on(row, "body.spent")
    work.add(MechRow(body=hangar.salvage(row.body, work.book).but(taken_from=row.id)))
    row.retired = True
    work.announce(FieldChanged(kind="mech_abandoned", subjects=(foe,), text=text.strip()))


def declare_dead(work: Work, who: str, text: str) -> None:
    """The dice bury nobody. The sheet stays readable, and its player may enlist another."""
    roster = gm_roster(work)
    subject = roster.find(who, "character")
    notify = roster.players([subject])
    sheets.withdraw(roster, roster.row(subject))
    work.announce(FieldChanged(kind="died", subjects=(subject,), text=text.strip(), notify=notify))


def spare_mechs(roster: Roster) -> list[Subject]:
    owned = {row.body.mech for row in roster.characters.values()}
    return [mech for mech in roster.subjects("mech") if mech.id not in owned]


def _enter(roster: Roster, name: str, build: Build, entrance: Entrance, beast: str = "") -> None:
    work, name = roster.work, one_line(name)
    if len(roster.foes) + entrance.count > MAX_FOES:
        raise Refusal("too-many-foes", limit=MAX_FOES)
    taken = {fold(row.body.name) for row in roster.foes.values()}
    numbered = (f"{name[:96]} {number}" for number in count(2 if fold(name) in taken else 1))
    names = [name]
    if entrance.count > 1 or fold(name) in taken:
        names = list(islice((one for one in numbered if fold(one) not in taken), entrance.count))
    standing = (roster.foes[key].body.fight for key in roster.party.standing)
    fight, keys = max(standing, default=work.next_number()), []
    for one in names:
        body = Foe(name=one, build=build, hidden=entrance.hidden, distance=entrance.distance)
        row = work.add(FoeRow(channel_id=work.here, body=body.but(fight=fight)))
        roster.foes[row.id] = row
        keys.append(row.id)
    seen = tuple(field.sight(roster.party, key) for key in keys)
    event = FoesEntered(
        foes=seen, distance=entrance.distance, beast=beast, text=entrance.text.strip()
    )
    work.announce(event)
