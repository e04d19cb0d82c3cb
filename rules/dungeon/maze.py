"""The grid of a zone, and carving corridors in it. A cell is named as in chess: `C4`."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from random import Random

Cell = str

COLUMNS, ROWS = "ABCDEFGH", "123456"
CELLS = tuple(column + row for row in ROWS for column in COLUMNS)
_WALLS = (0.3, 0.4)  # The article's share for cellars and caves.
_WINDING = 0.6  # How often a corridor goes on instead of forking.


def position(cell: Cell) -> tuple[int, int]:
    return COLUMNS.index(cell[0]), ROWS.index(cell[1])


@cache
def around(cell: Cell, *, corners: bool = False) -> tuple[Cell, ...]:
    x, y = position(cell)
    gaps = {other: (abs(x - position(other)[0]), abs(y - position(other)[1])) for other in CELLS}
    return tuple(other for other, gap in gaps.items() if (max if corners else sum)(gap) == 1)


@dataclass(frozen=True)
class Maze:
    """A tree of corridors, so whatever stands in one cannot be walked around."""

    entrance: Cell
    parents: dict[Cell, Cell]

    @property
    def floor(self) -> list[Cell]:
        return [self.entrance, *self.parents]

    def way_to(self, cell: Cell) -> list[Cell]:
        """From the entrance, which is left out."""
        return [] if cell == self.entrance else [*self.way_to(self.parents[cell]), cell]

    def dead_ends(self) -> list[list[Cell]]:
        """Each from its last fork to its end."""
        forks = list(self.parents.values())
        ends = [[cell] for cell in self.parents if cell not in forks]
        for end in ends:
            while (back := self.parents[end[0]]) != self.entrance and forks.count(back) == 1:
                end.insert(0, back)
        return ends


def carve(rng: Random) -> Maze:
    while True:
        maze = _grow(rng)
        if _WALLS[0] <= 1 - len(maze.floor) / len(CELLS) <= _WALLS[1]:
            return maze


def touching(cell: Cell, floor: Collection[Cell]) -> int:
    return sum(other in floor for other in around(cell))


def _grow(rng: Random) -> Maze:
    entrance = rng.choice(CELLS)
    growing, parents = [entrance], {}
    touched = Counter(around(entrance))
    while growing:
        cell = growing[-1] if rng.random() < _WINDING else rng.choice(growing)
        walls = (one for one in around(cell) if one not in parents and one != entrance)
        free = [one for one in walls if touched[one] == 1]
        if not free:
            growing.remove(cell)
            continue
        dug = rng.choice(free)
        touched.update(around(dug))
        growing.append(dug)
        parents[dug] = cell
    return Maze(entrance, parents)
