"""The dominators: where they start, who guards a system, and how they push back."""

from itertools import cycle, islice
from random import Random

from rules.rangers.content import SERIES, Series, box
from rules.rangers.events import Captured, Liberated
from rules.rangers.fights import FACES
from rules.rangers.galaxy import Galaxy
from rules.rangers.state import OVERRUN, Encounter, Occupation, State
from rules.rangers.table import Table

GLORY_FOR_SYSTEM = 1
GLORY_FOR_BOSS = 3


def invade(galaxy: Galaxy, count: int, rng: Random) -> dict[int, Occupation]:
    """Each series spreads from a sector of its own. The base's sector starts free."""
    home = galaxy.systems[galaxy.base].sector
    free = [at for at, system in enumerate(galaxy.systems) if system.sector != home]
    sectors = rng.sample(sorted({galaxy.systems[at].sector for at in free}), len(SERIES))
    nests = [rng.choice([at for at in free if galaxy.systems[at].sector == s]) for s in sectors]
    occupied = {}
    for series, nest in islice(cycle(zip(SERIES, nests, strict=True)), count):
        free.remove(taken := min(free, key=galaxy.distances[nest].__getitem__))
        occupied[taken] = Occupation(series=series)
    return _corner_bosses(occupied, ())


def garrison(table: Table, system: int) -> Encounter:
    """The card that lies on an occupied system, drawn now if there is none."""
    held = table.state.occupied[system]
    key = held.garrison
    while key is None:
        drawn = table.draw(held.series, (card.id for card in box().deck(held.series)))
        if not box().dominators[drawn].boss or _boss_in_deck(table.state, held.series):
            key = drawn
    table.change(occupied={**table.state.occupied, system: held.but(garrison=key)})
    return Encounter(kind="dominator", card=key, foe=key, reward=box().dominators[key].reward)


def liberate(table: Table, key: str) -> None:
    state, card, system = table.state, box().dominators[key], table.ranger.place.system
    glory = GLORY_FOR_BOSS if card.boss else GLORY_FOR_SYSTEM
    beaten = (*state.beaten, card.series) if card.boss else state.beaten
    occupied = {at: held for at, held in state.occupied.items() if at != system}
    table.change(occupied=_corner_bosses(occupied, beaten), beaten=beaten)
    table.change_ranger(glory=table.ranger.glory + glory)
    table.tell(Liberated(seat=table.seat, system=system, glory=glory))
    table.reward(card.reward)
    if not occupied and state.settings.goal == "galaxy":
        table.change(ending="freed")


def advance(table: Table) -> None:
    """At the end of a round, a series that still has its boss may take a system next to its own."""
    state = table.state
    if table.rng.randint(1, FACES) > state.settings.pace.advance[len(state.rangers)]:
        return
    safe = {state.galaxy.base, *state.occupied, *(ranger.docked for ranger in state.rangers)}
    fronts = [
        (system, held.series)
        for at, held in sorted(state.occupied.items())
        for system in state.galaxy.neighbours[at]
        if held.series not in state.beaten and system not in safe
    ]
    if fronts:
        system, series = table.rng.choice(fronts)
        table.change(occupied={**state.occupied, system: Occupation(series=series)})
        table.tell(Captured(seat=table.seat, system=system, series=series))
    if len(table.state.occupied) >= OVERRUN:
        table.change(ending="overrun")


def _boss_in_deck(state: State, series: Series) -> bool:
    face_up = {held.garrison for held in state.occupied.values()}
    return series not in state.beaten and box().boss(series).id not in face_up


def _corner_bosses(
    occupied: dict[int, Occupation], beaten: tuple[Series, ...]
) -> dict[int, Occupation]:
    """A boss defends the last system of its series, so no galaxy is freed without meeting all."""
    cornered = dict(occupied)
    for series in SERIES:
        systems = [at for at, held in occupied.items() if held.series == series]
        if len(systems) == 1 and series not in beaten:
            cornered[systems[0]] = Occupation(series=series, garrison=box().boss(series).id)
    return cornered
