"""One turn: the flight, the arrival, whoever is met there, and handing over."""

from rules.core.dice import throw
from rules.rangers import dominators, pirates, quests
from rules.rangers.content import Reward, box
from rules.rangers.events import Avoided, Drew, Flew, Fought, Stayed
from rules.rangers.fights import FACES
from rules.rangers.state import Encounter
from rules.rangers.table import Table

REPAIR_SHARE = 5
"""A lost fight costs one part in so many of a ranger's credits."""


def fly(table: Table, target: int) -> None:
    ranger, galaxy, ship = table.ranger, table.state.galaxy, table.state.ship(table.seat)
    faces, boost = throw(ship.dice, FACES, table.rng), ship.afterburner + ranger.wind
    place = galaxy.fly(ranger.place, target, max(sum(faces) + boost, 1))
    left = galaxy.distance(place, target)
    table.change_ranger(place=place, course=target if left else None, wind=0, log=())
    table.tell(Flew(seat=table.seat, target=target, faces=faces, boost=boost, left=left))
    quests.desert_posts(table)
    if left:
        end(table)
        return
    if ship.bounty:
        table.reward(Reward(credits=ship.bounty), salvage=True)
    _land(table, _draw_information(table))
    if target not in table.state.occupied:
        quests.offer(table)


def stay(table: Table) -> None:
    """It is no arrival, so it brings no bounty and no cards."""
    ranger = table.ranger
    table.change_ranger(course=None, log=())
    table.tell(Stayed(seat=table.seat, system=ranger.place.system))
    _land(table, [])


def fight(table: Table) -> None:
    met = _next_encounter(table)
    assert met.foe
    fought = table.fight(met.foe)
    table.tell(Fought(seat=table.seat, foe=met.foe, fight=fought))
    if fought.result == "lost":
        table.pay(table.ranger.credits // REPAIR_SHARE, "repairs")
        # The ship is in dock for the rest of the turn, so whatever it guards is unguarded.
        quests.desert_posts(table)
        end(table)
    elif met.kind == "guard":  # To hold them off is enough.
        quests.beat_foe(table, met.card)
    elif fought.result == "won":
        _win(table, met)


def avoid(table: Table) -> None:
    met = _next_encounter(table)
    if met.kind == "pirate":
        table.pay(met.cost, "toll")
        return
    table.tell(Avoided(seat=table.seat, foe=met.foe))
    if met.kind == "guard":
        quests.close(table, met.card, "failed")


def help_out(table: Table) -> None:
    met = _next_encounter(table)
    table.pay(met.cost, "help")
    table.reward(met.reward)


def end(table: Table) -> None:
    quests.put_back(table)
    quests.expire(table)
    table.change(landed=False, encounters=(), may_duel=True)
    state = table.state
    if state.turn + 1 < len(state.order):
        table.change(turn=state.turn + 1)
    elif state.round == state.settings.rounds:
        table.change(ending="time")
    else:
        dominators.advance(table)
        if not table.state.ending:
            table.change(turn=0, round=state.round + 1)


def _draw_information(table: Table) -> list[Encounter]:
    card = box().information[table.draw("information", box().information)]
    table.tell(Drew(seat=table.seat, card=card.id))
    if card.kind in ("pirate", "call"):
        stand_in, bounty = pirates.stand_in(table.state, card.foe)
        foe, reward = stand_in or card.foe, card.reward.plus(bounty)
        return [Encounter(kind=card.kind, card=card.id, foe=foe, cost=card.cost, reward=reward)]
    if card.wind:
        table.change_ranger(wind=card.wind)
    if card.cost:
        table.pay(card.cost, "mishap")
    if card.reward != Reward():
        table.reward(card.reward)
    return []


def _land(table: Table, encounters: list[Encounter]) -> None:
    here = table.ranger.place.system
    encounters = [*encounters, *quests.report_in(table)]
    if here in table.state.occupied:
        encounters.append(dominators.garrison(table, here))
    table.change(landed=True, encounters=tuple(encounters))


def _next_encounter(table: Table) -> Encounter:
    met, *rest = table.state.encounters
    table.change(encounters=tuple(rest))
    return met


def _win(table: Table, met: Encounter) -> None:
    if met.kind == "dominator":
        dominators.liberate(table, met.card)
    elif met.kind == "hunt":
        quests.beat_foe(table, met.card)
    else:
        table.reward(met.reward)
