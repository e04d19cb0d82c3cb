"""The foes' turn: what each would sensibly do, what else it could, and doing it."""

from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import aftermath, foes, threats
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.stored.events import Adjusted
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.turns.stored import RoundDraft
from bot.kolmogorov.turns.views import FoeTurn, order_of
from rules.kolmogorov import arms, simulation
from rules.kolmogorov.party import Party
from rules.kolmogorov.rulebook import FISTS
from rules.kolmogorov.simulation import Plan
from rules.kolmogorov.terms import Band


def turns(work: Work, moves: list[MovePrompt], draft: RoundDraft) -> list[FoeTurn]:
    party = moot.party_present(Roster.load(work))
    if not (party.standing and party.present):
        return []
    found = []
    for sensible in simulation.plan_foes(party, armed=threats.armed(work)):
        foe = sensible.foe.id
        plans = {order_of(one): one for one in (sensible, *_alternatives(party, foe))}
        chosen = plans.get(draft.orders.get(foe, ""), sensible)
        strikes = {
            move.number: move.play.actor
            for move in moves
            if move.offers_answer and move.play.foe and move.play.foe.id == foe
            if party.holds(move.play.actor) and arms.answer(party, foe, move.play.actor.id)
        }
        found.append(FoeTurn(chosen, [one for one in plans.values() if one != chosen], strikes))
    return found


def play(work: Work, planned: list[FoeTurn], draft: RoundDraft) -> None:
    for turn in planned:
        for number in (number for number in turn.strikes if number not in draft.spared):
            aftermath.strike_back(work, number)
        _carry_out(work, turn.plan)


def _carry_out(work: Work, plan: Plan) -> None:
    foe, whom = f"foe:{plan.foe.id}", f"character:{plan.character}" if plan.character else None
    if plan.act == "attack" and whom:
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


def _alternatives(party: Party, foe: int) -> list[Plan]:
    """Attacks come last, since a menu may have no room for them all."""
    idle = Plan(foe=party.foe(foe), act="wait")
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
    return [idle, *moves, *reversed(attacks)]
