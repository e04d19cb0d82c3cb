"""The foes' turn: what each would sensibly do, what else it could, and doing it."""

from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import aftermath, allies, foes, threats
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.stored.events import Adjusted
from bot.kolmogorov.moves.stored.prompts import MovePrompt, ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.turns.stored import RoundDraft
from bot.kolmogorov.turns.views import FoeTurn, order_of
from rules.kolmogorov import arms, simulation
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import FISTS
from rules.kolmogorov.simulation import Plan
from rules.kolmogorov.terms import Band


def turns(work: Work, moves: list[MovePrompt], draft: RoundDraft, since: int) -> list[FoeTurn]:
    """The foes' and then the allies', so that what the GM was shown is what happens."""
    roster = Roster.load(work)
    party = moot.party_present(roster)
    if not (party.standing and party.present):
        return []
    sensible = simulation.plan_foes(party, armed=threats.armed(work))
    sensible += [allies.plan(roster, key) for key in party.allies]
    found, acted = [], _attacked_already(work, since)
    for plan in (_by_pilot(party, one) for one in sensible):
        foe, others = plan.foe.id, [_by_pilot(party, one) for one in _alternatives(party, plan.foe)]
        plans = {order_of(one): one for one in (plan, *others)}
        chosen = plans.get(draft.orders.get(foe, ""), others[0] if foe in acted else plan)
        rest = [one for key, one in plans.items() if key != order_of(chosen)]
        found.append(FoeTurn(chosen, rest, _strikes(party, foe, moves)))
    return found


def play(work: Work, planned: list[FoeTurn], draft: RoundDraft) -> None:
    for turn in planned:
        for number in (number for number in turn.strikes if number not in draft.spared):
            aftermath.strike_back(work, number)
        _carry_out(work, turn.plan)


def _strikes(party: Party, foe: int, moves: list[MovePrompt]) -> dict[int, Subject]:
    return {
        move.number: move.play.actor
        for move in moves
        if move.offers_answer and move.play.foe and move.play.foe.id == foe
        if party.holds(move.play.actor) and arms.answer(party, foe, move.play.actor.id)
    }


def _attacked_already(work: Work, since: int) -> set[int]:
    """By `/foe attack`, in this round. Such a foe does nothing more unless the GM says so."""
    made = work.own(PromptRow).filter_by(channel_id=work.here, kind="threat")
    prompts = (row.body for row in work.session.scalars(made.where(PromptRow.id > since)))
    return {
        one.threat.blow.attacker.id
        for one in prompts
        if isinstance(one, ThreatPrompt) and not (one.rides or one.answers)
    }


def _carry_out(work: Work, plan: Plan) -> None:
    foe, whom = f"foe:{plan.foe.id}", f"character:{plan.character}" if plan.character else None
    if plan.act == "attack" and plan.target and plan.target.kind == "foe":
        # An earlier blow of this turn may have felled either.
        if {plan.foe.id, plan.target.id} <= set(Roster.load(work).party.able):
            allies.attack(work, foe, f"foe:{plan.target.id}", plan.weapon, "", dodge=True)
    elif plan.act == "attack" and whom:
        threats.attack(work, foe, whom, plan.weapon, "", dodge=True)
    elif plan.act == "move" and plan.band:
        foes.move(work, foe, plan.band, whom)
    elif plan.act == "recover":
        roster = Roster.load(work)
        party = roster.party
        for affliction in plan.sheds:
            party = party.afflict(plan.foe, affliction, cleared=True)
        roster.save(party)
        work.announce(Adjusted(changes=party.changes, reason=""))


def _by_pilot(party: Party, plan: Plan) -> Plan:
    """A GM thinks of hussars, and not of their mechs' names."""
    return plan.but(target=party.character(plan.character)) if plan.character else plan


def _alternatives(party: Party, subject: Subject) -> list[Plan]:
    """Waiting comes first. Attacks come last, since a menu may have no room for them all."""
    idle, foe = Plan(foe=subject, act="wait"), subject.id
    opposed = party.standing if party.foes[foe].ally else party.allies
    blows = [idle.but(act="attack", target=party.foe(key)) for key in opposed]
    if party.foes[foe].ally:
        return [idle, *blows]
    moves = [
        idle.but(act="move", band=band)
        for band in Band
        if any(party.distance(key, foe) is not band for key in party.present)
    ]
    weapons = arms.foe_weapons(party, foe)
    attacks = []
    for target, key in {party.fighter(key): key for key in reversed(party.present)}.items():
        reaching = [one.id for one in weapons if party.distance(key, foe) in one.attack.bands]
        attacks += [
            idle.but(act="attack", target=target, character=key, weapon=weapon)
            for weapon in [one for one in reaching if one != FISTS] or reaching
        ]
    return [idle, *moves, *reversed(attacks), *blows]
