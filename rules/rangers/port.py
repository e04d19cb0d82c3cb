"""What a ranger may do in a system: buy, sell, and attack another ranger."""

from rules.core.refusal import Refusal
from rules.rangers.content import Item, box
from rules.rangers.events import Duelled, Traded
from rules.rangers.ships import Refit, install, ship_of, stow, without
from rules.rangers.state import State
from rules.rangers.table import Table

DUEL_SHARE = 5
"""The winner takes one part in so many of the loser's credits."""
TRUCE_ROUNDS = 3


def stock(state: State, system: int) -> list[Item]:
    return [box().equipment[key] for key in state.galaxy.systems[system].stock]


def purchase(state: State, seat: int, item: Item) -> Refit:
    ranger = state.rangers[seat]
    return install(ranger.gear, item.id, ranger.parcels, state.settings.rules)


def obstacle(state: State, seat: int, item: Item) -> Refusal | None:
    """Why a ranger could not buy an item that is in front of them."""
    ranger, rules = state.rangers[seat], state.settings.rules
    if not state.ship(seat).is_bettered_by(item, rules):
        return Refusal("rangers-no-better")
    refit = purchase(state, seat, item)
    ship = ship_of(refit.gear, rules)
    if item.kind in ("hull", "engine"):
        [engine] = ship.all_of("engine")
        if engine.value > ship.room.engine:
            return Refusal("rangers-engine-class", needs=engine.value, allows=ship.room.engine)
        if item.kind == "hull" and ranger.parcels > ship.room.hold:
            return Refusal("rangers-hold-small")
    if (short := item.price - refit.proceeds - ranger.credits) > 0:
        return Refusal("rangers-too-dear", short=short)
    return None


def buy(table: Table, key: str) -> None:
    item = box().equipment[key]
    table.tell(Traded(seat=table.seat, item=key, credits=-item.price))
    table.refit(purchase(table.state, table.seat, item))
    table.change_ranger(credits=table.ranger.credits - item.price)


def saleable(state: State, seat: int) -> list[Item]:
    """Nobody is left without a hull, an engine or a gun."""
    ship = state.ship(seat)
    items = (*ship.spares, *ship.mounted)
    guns = sum(item.kind == "weapon" for item in items)
    kept = ("hull", "engine", "weapon") if guns == 1 else ("hull", "engine")
    return list({item.id: item for item in items if item.kind not in kept}.values())


def sale(state: State, seat: int, item: Item) -> Refit:
    ranger = state.rangers[seat]
    stowed = stow(without(ranger.gear, item.id), ranger.parcels, state.settings.rules)
    return Refit(stowed.gear, (item, *stowed.sold))


def sell(table: Table, key: str) -> None:
    table.refit(sale(table.state, table.seat, box().equipment[key]))


def rivals(state: State) -> list[int]:
    """Only someone who is ahead can be attacked, so nobody preys on the weakest."""
    return [
        seat
        for seat, rival in enumerate(state.rangers)
        if state.may_duel
        and rival.docked == state.ranger.docked
        and rival.truce < state.round
        and state.score(seat) > state.score(state.seat)
    ]


def duel(table: Table, rival: int) -> None:
    fight = table.fight(rival)
    table.change(may_duel=False)
    table.change_ranger(rival, truce=table.state.round + TRUCE_ROUNDS)
    purse = glory = 0
    if fight.result != "drawn":
        seats = (table.seat, rival) if fight.result == "won" else (rival, table.seat)
        winner, loser = (table.state.rangers[seat] for seat in seats)
        purse, glory = loser.credits // DUEL_SHARE, min(loser.glory, 1)
        table.change_ranger(seats[1], credits=loser.credits - purse, glory=loser.glory - glory)
        table.change_ranger(
            seats[0],
            credits=winner.credits + purse,
            earned=winner.earned + purse,
            glory=winner.glory + glory,
        )
    table.tell(Duelled(seat=table.seat, rival=rival, fight=fight, credits=purse, glory=glory))
