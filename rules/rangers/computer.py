"""A sensible ranger. It prices every choice in credits, and sees only what a person could."""

from functools import lru_cache
from heapq import nlargest
from math import ceil

from rules.rangers import port, quests
from rules.rangers.content import Reward, Series, box
from rules.rangers.dominators import GLORY_FOR_BOSS, GLORY_FOR_SYSTEM
from rules.rangers.fights import Fighter, Rules, fight_odds
from rules.rangers.ships import Gear, install, ship_of
from rules.rangers.state import Contract, State
from rules.rangers.turn import REPAIR_SHARE

# What things are worth to it, in credits.
_GLORY = {"galaxy": 3000, "credits": 0, "quests": 0}
_QUEST = {"galaxy": 0, "credits": 0, "quests": 3000}
_ARRIVAL = 600  # An information card and a quest on offer.
_PORT_CALL = 300  # What a lost fight forfeits besides the repairs.
_POINT_OF_DAMAGE = 200
_CLASSIC_HIT, _CLASSIC_ARMOUR = 9000, 7000
_DOT_OF_SPEED = 600
_FREE_SLOT = 1500
_ARRIVALS_AHEAD = 10

_GOOD_ODDS = 0.7
_SHOPS_COMPARED = 4
_SHOPPING = 0.25  # Of a bargain's gain: most of it could be had in another shop too.


def choose(state: State) -> str:
    if not state.landed:
        return _steer(state)
    if state.encounters:
        return _meet(state)
    return _in_system(state)


def _steer(state: State) -> str:
    ranger = state.ranger
    if any(contract.card.kind == "guard" for contract in ranger.contracts):
        return "stay"
    systems = range(len(state.galaxy.systems))
    turns = [_turns(state, state.galaxy.distance(ranger.place, system)) for system in systems]
    appeal = [_gain(state, system, turns[system]) / turns[system] for system in systems]
    ports = (system for system in systems if system not in state.occupied)
    for system in nlargest(_SHOPS_COMPARED, ports, key=appeal.__getitem__):
        appeal[system] += _SHOPPING * _bargain(state, system)[0] / turns[system]
    target = max(systems, key=appeal.__getitem__)
    return "stay" if target == ranger.docked else f"fly:{target}"


def _gain(state: State, system: int, turns: float) -> float:
    """What going to a system would bring, apart from its shop."""
    ranger = state.ranger
    arrives = system != ranger.docked
    gain: float = state.ship(state.seat).bounty if arrives else 0
    if held := state.occupied.get(system):
        gain += _assault(state, held.series, held.garrison)
    elif arrives:
        gain += _ARRIVAL
    for contract in ranger.contracts:
        if contract.destination == system:
            gain += _pay(state, contract) * _chance(state, contract, turns)
    return gain


def _turns(state: State, distance: int) -> float:
    """A little over the mean, since part of the last roll is wasted."""
    return max(distance / state.ship(state.seat).speed + 0.4, 1)


def _assault(state: State, series: Series, garrison: str | None) -> float:
    settings = state.settings
    fighter, glory = state.fighter(state.seat), _GLORY[settings.goal]
    return _spoils(fighter, series, garrison, glory, settings.wins, settings.rules)


@lru_cache(maxsize=1024)
def _spoils(
    ours: Fighter, series: Series, garrison: str | None, glory: int, wins: int, rules: Rules
) -> float:
    """An unknown garrison is priced as the mean of its deck. Squaring shuns long shots."""
    cards = [box().dominators[garrison]] if garrison else box().deck(series)
    return sum(
        float(fight_odds(ours, card.fighter(rules), wins, rules).win) ** 2
        * (_worth(card.reward) + glory * (GLORY_FOR_BOSS if card.boss else GLORY_FOR_SYSTEM))
        for card in cards
    ) / len(cards)


def _worth(reward: Reward) -> int:
    return reward.credits + (box().equipment[reward.item].resale if reward.item else 0)


def _pay(state: State, contract: Contract) -> int:
    return _worth(contract.reward) + _QUEST[state.settings.goal]


def _chance(state: State, contract: Contract, turns: float) -> float:
    """Of finishing a quest whose destination is so many turns away."""
    card = contract.card
    if contract.foe is None:
        return float(turns <= contract.due - state.round + (not state.landed))
    if contract.hunted:
        return 1
    fights = ceil(card.turns / card.every) if card.every else 1
    return float(state.odds(state.seat, contract.foe).win) ** fights


def _meet(state: State) -> str:
    met, purse = state.encounters[0], state.ranger.credits
    if met.foe is None:
        return "help" if met.cost <= min(purse, _worth(met.reward)) else "avoid"
    odds = state.odds(state.seat, met.foe)
    gain = _worth(met.reward) + (_GLORY[state.settings.goal] if met.kind == "dominator" else 0)
    loss = purse / REPAIR_SHARE + (0 if met.kind == "dominator" else _PORT_CALL)
    fighting = float(odds.win) * gain - float(odds.loss) * loss
    return "fight" if fighting > -min(met.cost, purse) else "avoid"


def _in_system(state: State) -> str:
    for rival in port.rivals(state):
        if state.odds(state.seat, rival).win > _GOOD_ODDS:
            return f"duel:{rival}"
    if not state.in_port:
        return "end"
    if spares := state.ship(state.seat).spares:
        return f"sell:{spares[0].id}"
    if key := _bargain(state, state.ranger.place.system)[1]:
        return f"buy:{key}"
    if (offer := state.offer) and not quests.obstacle(state) and _worth_taking(state, offer):
        return "accept"
    return "end"


def _worth_taking(state: State, offer: Contract) -> bool:
    contracts = state.ranger.contracts
    if offer.card.kind == "guard":
        busy = any(contract.due for contract in contracts)
        rate = _pay(state, offer) / offer.card.turns
        if busy or rate < state.ship(state.seat).bounty:
            return False
    turns = _turns(state, state.galaxy.distances[offer.origin][offer.target])
    return _chance(state, offer, turns) > _GOOD_ODDS


def _bargain(state: State, system: int) -> tuple[float, str | None]:
    """The purchase in a shop that gains most over its cost, and that gain."""
    ranger, settings = state.ranger, state.settings
    arrivals = min(settings.rounds - state.round, _ARRIVALS_AHEAD)
    stock = state.galaxy.systems[system].stock
    for gain, cost, key in _upgrades(ranger.gear, stock, arrivals, settings.rules):
        if cost <= ranger.credits and not port.obstacle(state, state.seat, box().equipment[key]):
            return gain, key
    return 0, None


@lru_cache(maxsize=1024)
def _upgrades(
    gear: Gear, stock: tuple[str, ...], arrivals: int, rules: Rules
) -> list[tuple[float, int, str]]:
    ship, items = ship_of(gear, rules), box().equipment
    better = (key for key in stock if ship.is_bettered_by(items[key], rules))
    upgrades = (_upgrade(gear, key, arrivals, rules) for key in better)
    return sorted((upgrade for upgrade in upgrades if upgrade[0] > 0), reverse=True)


@lru_cache(maxsize=4096)
def _upgrade(gear: Gear, key: str, arrivals: int, rules: Rules) -> tuple[float, int, str]:
    refit = install(gear, key, 0, rules)
    cost = box().equipment[key].price - refit.proceeds
    gain = _value(refit.gear, arrivals, rules) - _value(gear, arrivals, rules)
    # Credits are only for spending, so it counts them at half; and it never sells for cash alone.
    return (gain - cost / 2 if gain > 0 else 0), cost, key


def _value(gear: Gear, arrivals: int, rules: Rules) -> float:
    ship = ship_of(gear, rules)
    guns, armour = sum(ship.fighter.weapons), ship.fighter.armour
    if rules == "classic":
        might = _CLASSIC_HIT * guns / 6 + _CLASSIC_ARMOUR * armour
    else:
        might = _POINT_OF_DAMAGE * (guns / 2 + ship.fighter.bonus + armour)
    slots = ship.room.weapons + ship.room.engine / 2
    return might + _FREE_SLOT * slots + _DOT_OF_SPEED * ship.speed + arrivals * ship.bounty
