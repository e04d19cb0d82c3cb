"""The map: six sectors of systems, joined by gates, and the ways across it."""

from functools import cached_property
from itertools import combinations, pairwise, product
from math import dist
from random import Random

from rules.core.model import Model
from rules.rangers.content import Item, box
from rules.rangers.fights import Rules

COLUMNS, ROWS = 2, 3
SECTOR_WIDTH, SECTOR_HEIGHT = 500, 400

# Twenty systems, so that one menu lists them all.
_SECTOR_SIZES = (3, 3, 3, 3, 4, 4)
# Where a sector's systems lie, before mirroring and jitter. They leave room for names and ships.
_CONSTELLATIONS = {
    3: (
        ((110, 120), (390, 150), (230, 305)),
        ((120, 105), (395, 215), (135, 300)),
        ((250, 105), (105, 285), (390, 300)),
    ),
    4: (
        ((110, 120), (330, 100), (395, 285), (165, 305)),
        ((100, 205), (260, 95), (400, 190), (265, 310)),
    ),
}
_JITTER = 14
_DOT_SPACING = 80
_SHELF = {"weapon": 3}
_USUAL_SHELF = 2
_FAR = 999


class System(Model):
    star: str
    sector: int
    x: int
    y: int
    stock: tuple[str, ...]


class Lane(Model):
    a: int
    b: int
    dots: int


class Place(Model):
    """In a system, or some dots along the lane from it to another."""

    system: int
    towards: int | None = None
    dots: int = 0


class Galaxy(Model):
    sectors: tuple[str, ...]
    systems: tuple[System, ...]
    lanes: tuple[Lane, ...]
    base: int
    """Where the rangers start. It is never captured."""

    @cached_property
    def neighbours(self) -> list[dict[int, int]]:
        """For each system, the length of every lane from it."""
        near: list[dict[int, int]] = [{} for _ in self.systems]
        for lane in self.lanes:
            near[lane.a][lane.b] = near[lane.b][lane.a] = lane.dots
        return near

    @cached_property
    def distances(self) -> list[list[int]]:
        every = range(len(self.systems))
        table = [[0 if a == b else self.neighbours[a].get(b, _FAR) for b in every] for a in every]
        for via, a in product(every, every):
            first = table[a][via]
            table[a] = [min(old, first + on) for old, on in zip(table[a], table[via], strict=True)]
        return table

    def is_gate(self, lane: Lane) -> bool:
        return self.systems[lane.a].sector != self.systems[lane.b].sector

    def distance(self, place: Place, target: int) -> int:
        if place.towards is None:
            return self.distances[place.system][target]
        return min(dots + self.distances[end][target] for end, dots in self._exits(place).items())

    def fly(self, place: Place, target: int, dots: int) -> Place:
        """Along the shortest way, stopping at the target. A ship may turn back in a lane."""
        while dots and place != Place(system=target):
            exits = self._exits(place)
            end = min(exits, key=lambda end: exits[end] + self.distances[end][target])
            if dots < exits[end]:
                behind = place.towards if end == place.system else place.system
                assert behind is not None
                flown = self.neighbours[behind][end] - exits[end] + dots
                return Place(system=behind, towards=end, dots=flown)
            place, dots = Place(system=end), dots - exits[end]
        return place

    def _exits(self, place: Place) -> dict[int, int]:
        lanes = self.neighbours[place.system]
        if place.towards is None:
            return lanes
        return {place.towards: lanes[place.towards] - place.dots, place.system: place.dots}


def new_galaxy(rules: Rules, rng: Random) -> Galaxy:
    sizes = rng.sample(_SECTOR_SIZES, len(_SECTOR_SIZES))
    stars = iter(rng.sample(list(box().stars), sum(sizes)))
    stocks = iter(_deal_shops(sum(sizes), rules, rng))
    systems = [
        System(star=next(stars), sector=sector, x=x, y=y, stock=next(stocks))
        for sector, size in enumerate(sizes)
        for x, y in _constellation(sector, size, rng)
    ]
    members = [[at for at, s in enumerate(systems) if s.sector == n] for n in range(len(sizes))]

    def length(pair: tuple[int, int]) -> float:
        return dist(*((systems[end].x, systems[end].y) for end in pair))

    pairs = [pair for sector in members for pair in combinations(sector, 2)]
    pairs += [min(product(members[a], members[b]), key=length) for a, b in _open_borders(rng)]
    return Galaxy(
        sectors=tuple(rng.sample(list(box().sectors), len(sizes))),
        systems=tuple(systems),
        lanes=tuple(Lane(a=a, b=b, dots=round(length((a, b)) / _DOT_SPACING)) for a, b in pairs),
        base=rng.randrange(len(systems)),
    )


def _constellation(sector: int, size: int, rng: Random) -> list[tuple[int, int]]:
    row, column = divmod(sector, COLUMNS)
    mirrored, flipped = rng.random() < 0.5, rng.random() < 0.5

    def placed(offset: int, cell: int, side: int, reverse: bool) -> int:
        return cell * side + (side - offset if reverse else offset) + rng.randint(-_JITTER, _JITTER)

    return [
        (placed(x, column, SECTOR_WIDTH, mirrored), placed(y, row, SECTOR_HEIGHT, flipped))
        for x, y in rng.choice(_CONSTELLATIONS[size])
    ]


def _open_borders(rng: Random) -> list[tuple[int, int]]:
    """All but one. Every border of the grid lies on a loop, so the galaxy stays connected."""
    grid = [range(row * COLUMNS, (row + 1) * COLUMNS) for row in range(ROWS)]
    borders = [pair for line in (*grid, *zip(*grid, strict=True)) for pair in pairwise(line)]
    borders.remove(rng.choice(borders))
    return borders


def _deal_shops(count: int, rules: Rules, rng: Random) -> list[tuple[str, ...]]:
    """Each kind is dealt round in shuffled laps, so that every item is sold somewhere."""
    kinds: dict[str, list[Item]] = {}
    for item in box().for_sale(rules):
        kinds.setdefault(item.kind, []).append(item)
    shops: list[list[str]] = [[] for _ in range(count)]
    for kind, items in kinds.items():
        shelf = _SHELF.get(kind, _USUAL_SHELF)
        pile: list[Item] = []
        for shop in shops:
            if len(pile) < shelf:
                rest = [item for item in items if item not in pile]
                pile += rng.sample(rest, len(rest))
            shop += [item.id for item in sorted(pile[:shelf], key=lambda item: item.price)]
            del pile[:shelf]
    return [tuple(shop) for shop in shops]
