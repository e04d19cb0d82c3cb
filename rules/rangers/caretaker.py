"""One turn for a player who is late: it carries on what they began, and spends only if it must."""

from rules.rangers import computer
from rules.rangers.fights import FACES
from rules.rangers.state import State


def choose(state: State) -> str:
    if not state.landed:
        return _steer(state)
    return _meet(state) if state.encounters else "end"


def _steer(state: State) -> str:
    """Any arrival may draw a mishap or a pirate, so it flies only where the player meant to."""
    ranger, ship = state.ranger, state.ship(state.seat)
    if any(contract.card.kind == "guard" for contract in ranger.contracts):
        return "stay"
    target = ranger.course
    if target is None:
        best_flight = FACES * ship.dice + ship.afterburner
        parcels = [
            (one.due, one.destination)
            for one in ranger.contracts
            if one.card.kind == "deliver"
            and state.galaxy.distance(ranger.place, one.destination)
            <= best_flight * (one.due - state.round + 1) + ranger.wind
        ]
        target = min(parcels)[1] if parcels else ranger.place.system
    return "stay" if target == ranger.docked else f"fly:{target}"


def _meet(state: State) -> str:
    met = state.encounters[0]
    if met.kind in ("pirate", "guard"):  # Keeping out of these costs a toll or the quest.
        return computer.choose(state)
    return "fight" if met.foe and not state.odds(state.seat, met.foe).loss else "avoid"
