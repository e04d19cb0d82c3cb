"""What the party has seen of a zone, and where it can walk."""

from collections import deque
from dataclasses import dataclass

from rules.dungeon.encounters import (
    BARS_THE_WAY,
    Encounter,
    Lock,
    Modifier,
    Monsters,
    Obstacle,
    Wall,
)
from rules.dungeon.maze import Cell, around
from rules.dungeon.state import Delve


@dataclass(frozen=True)
class Place:
    """A point of interest within reach."""

    cell: Cell
    encounter: Encounter
    approach: Cell
    """Where the party stands to face it."""
    steps: int
    new: bool


@dataclass(frozen=True)
class Sight:
    corridors: frozenset[Cell]
    places: tuple[Place, ...]
    """The nearest first."""

    @property
    def seen(self) -> set[Cell]:
        """Corridors and places, whatever is in them."""
        return {*self.corridors, *(place.cell for place in self.places)}


def look(state: Delve) -> Sight:
    """Down every corridor, as far as something that bars it or has not been visited yet."""
    zone = state.zone
    steps, queue = {state.at: 0}, deque([state.at])
    places: dict[Cell, Place] = {}
    while queue:
        here = queue.popleft()
        for cell in around(here):
            spot, new = zone.spots.get(cell), cell not in state.visited
            if spot and cell not in places:
                places[cell] = Place(cell, spot, here, steps[here], new)
            stops = spot is not None and (new or isinstance(spot, BARS_THE_WAY))
            if cell in zone.floor and cell not in steps and not stops:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return Sight(frozenset(steps), tuple(places.values()))


def seen_walls(state: Delve, sight: Sight) -> set[Cell]:
    """A weak wall is among them: nothing must give it away."""
    near = {other for cell in sight.corridors for other in around(cell, corners=True)}
    spots, floor = state.zone.spots, state.zone.floor
    return {cell for cell in near if cell not in floor or isinstance(spots.get(cell), Wall)}


def destinations(state: Delve) -> list[Place]:
    return [
        place
        for place in look(state).places
        if place.cell != state.facing
        and not (isinstance(place.encounter, Modifier) and place.encounter.spent)
    ]


def next_stop(state: Delve) -> Place | None:
    """The nearest that calls for a visit. The way out comes last, since there is no way back."""

    def unlocks(spot: Encounter) -> bool:
        return isinstance(spot, Lock) and state.bearer(spot.key) is not None

    def final(spot: Encounter) -> bool:
        return spot.kind == "stairs" or (isinstance(spot, Monsters) and bool(spot.guardian))

    sound = {fact.cell for fact in state.known if fact.topic == "solid_wall"}
    places = destinations(state)
    calling = [
        place
        for place in places
        if unlocks(place.encounter)
        or isinstance(place.encounter, Monsters)
        or (place.new and place.cell not in sound and not isinstance(place.encounter, Lock))
    ]
    # With nothing else left, the way on is an obstacle that the party has walked away from.
    calling = calling or [
        place
        for place in places
        if isinstance(place.encounter, Obstacle) and place.encounter.needed
    ]
    return min(calling, key=lambda place: (final(place.encounter), not place.new), default=None)
