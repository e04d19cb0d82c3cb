"""The GM's side of the field: bringing foes on, moving them, and taking them off."""

from bot.campaign.scenes.services import rounds
from bot.db.patches import incidentally
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import entrances
from bot.kolmogorov.fights.services.entrances import Entrance as Entrance
from bot.kolmogorov.fights.stored import MAX_FOES as MAX_FOES
from bot.kolmogorov.fights.stored import FieldChanged
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.services.rulings import gm_roster
from bot.kolmogorov.sheets.services import sheets
from bot.kolmogorov.sheets.tables import MechRow
from rules.core.refusal import Refusal
from rules.kolmogorov import hangar
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Beast, Build
from rules.kolmogorov.terms import Band, Track

MAX_SPARE_MECHS = 5


def add(work: Work, typed: str, entrance: Entrance) -> None:
    roster, source = gm_roster(work), entrances.find(work, typed)
    squad = entrances.squad_of(work, source, entrance)
    # The bestiary describes enemies.
    beast = source.id if isinstance(source, Beast) and not squad.ally else ""
    entrances.enter(roster, [squad], entrance.text, beast)


def make(work: Work, build: Build, weapons: str, entrance: Entrance) -> None:
    roster = gm_roster(work)
    entrances.enter(roster, [entrances.invent(work, build, weapons, entrance)], entrance.text)


def move(work: Work, who: str, band: Band, whom: str | None) -> None:
    """Set a foe's distance from some characters, or from all."""
    roster = gm_roster(work)
    party = roster.party
    everybody = party.standing and roster.means_everybody(who)
    foes = [*map(party.foe, party.standing)] if everybody else roster.find_several(who, "foe")
    for ally in (one for one in foes if party.foes[one.id].ally):
        raise Refusal("ally-distance", name=ally.name)
    whom = None if whom and roster.means_everybody(whom) else whom
    named = [one.id for one in roster.find_several(whom, "character")] if whom else None
    for key in named or rounds.cast_here(roster):
        for foe in foes:
            party = party.place(key, foe.id, band)
    if not party.changes:
        raise Refusal("already-there", band=band)
    roster.save(party)
    all_foes = len(foes) > 1 and {one.id for one in foes} == set(party.standing)
    work.announce(
        FieldChanged(
            kind="foe_moved", subjects=tuple(foes), changes=party.changes, all_foes=all_foes
        )
    )


def toggle_hidden(work: Work, who: str) -> None:
    roster = gm_roster(work)
    foe = roster.find(who, "foe")
    row = roster.foes[foe.id]
    row.body = row.body.but(hidden=not row.body.hidden)
    work.announce(
        FieldChanged(kind="foe_hidden" if row.body.hidden else "foe_shown", subjects=(foe,))
    )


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
    hostile = [row for row in roster.foes.values() if not row.body.ally]
    if hostile and all(row.retired for row in hostile):
        _drop_decoys(roster)
    work.announce(FieldChanged(kind="foes_left", subjects=tuple(leaving), text=text.strip()))


def end_fight(work: Work, fuel: int, text: str) -> None:
    """Take off all but the allies, and charge each mech the Fuel that the fight has burnt."""
    roster = gm_roster(work)
    party = roster.party
    foes = tuple(map(party.foe, party.hostile))
    if not foes:
        raise Refusal("no-foes")
    for fighter in dict.fromkeys(map(party.fighter, rounds.anybody_here(roster))):
        party = party.shift(fighter, Track.FUEL, -fuel)
    roster.save(party)
    clear(roster, allies=False)
    work.announce(
        FieldChanged(kind="fight_ended", subjects=foes, changes=party.changes, text=text.strip())
    )


def clear(roster: Roster, *, allies: bool = True) -> None:
    """Take the foes off. One who had just left must not be brought back to a field that is gone."""
    work = roster.work
    left = work.own(FoeRow).filter_by(channel_id=work.here, retired=True)
    for row in work.session.scalars(left.order_by(FoeRow.id.desc()).limit(MAX_FOES)):
        work.relies_on(row, "retired")
    _drop_decoys(roster)
    with incidentally(work.session):  # An ally's entrance is no part of the fight's end.
        for row in roster.foes.values():
            if row.body.ally and not allies:
                work.relies_on(row, "body.ally")
    for row in roster.foes.values():
        row.retired = allies or not row.body.ally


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
