"""Pirates who see that they are outgunned send for a bigger ship. The rule is ours."""

from rules.rangers.content import box
from rules.rangers.state import State

FOREGONE = 0.95
FAIR = 0.5


def stand_in(state: State, named: str | None) -> tuple[str | None, int]:
    """Who comes in place of the pirate that a card names, if anybody, and for what extra bounty.

    It is the weakest that makes a fight of it, and never one that is likelier to win than to lose.
    """
    if named is None or state.odds(state.seat, named).win <= FOREGONE:
        return None, 0
    ships = box().pirates
    for ship in ships.values():
        extra = ship.bounty - ships[named].bounty
        if extra > 0 and FAIR <= state.odds(state.seat, ship.id).win <= FOREGONE:
            return ship.id, extra
    return None, 0
