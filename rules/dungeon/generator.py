"""Laying a plan out in mazes.

A dungeon can always be finished, by construction. Only monsters and obstacles that the party can
pass stand on the way to the stairs or to their key. Everything else that bars the way stands in a
dead end of its own, where it guards nothing but its prize.
"""

from collections.abc import Sequence
from random import Random

from rules.dungeon.content import Piece, ZonePlan, tome
from rules.dungeon.heroes import Hero
from rules.dungeon.maze import CELLS, Cell, Maze, carve, touching
from rules.dungeon.state import Zone
from rules.dungeon.stocking import Stock
from rules.dungeon.terms import Size

Branch = tuple[Piece, ...]
_WAYS_OUT = ("stairs", "guardian")


def generate(size: Size, heroes: Sequence[Hero], rng: Random) -> tuple[Zone, ...]:
    plan, stock = tome().plans[size], Stock(heroes, rng)
    count = len(plan.zones)
    themes = sorted(rng.sample(list(tome().themes.values()), count), key=lambda one: one.wall)
    extras = rng.sample(plan.extras, len(plan.extras))
    zones = []
    for depth, (zone, theme) in enumerate(zip(plan.zones, themes, strict=True)):
        maze, pieces = _lay_out(zone, extras[depth::count], rng)
        [way_out] = (cell for cell, piece in pieces.items() if piece in _WAYS_OUT)
        needed = maze.way_to(way_out)
        stock.descend(depth, zone.quality)
        spots = {cell: stock.make(piece, needed=cell in needed) for cell, piece in pieces.items()}
        zones.append(
            Zone(
                theme=theme.id,
                quality=zone.quality,
                entrance=maze.entrance,
                floor=tuple(maze.floor),
                spots=spots,
            )
        )
    return tuple(zones)


def _lay_out(
    plan: ZonePlan, extras: Sequence[Branch], rng: Random
) -> tuple[Maze, dict[Cell, Piece]]:
    while True:
        maze = carve(rng)
        if pieces := _fit(maze, plan.trunk, [*plan.branches, *extras], rng):
            return maze, pieces


def _fit(
    maze: Maze, trunk: Branch, branches: Sequence[Branch], rng: Random
) -> dict[Cell, Piece] | None:
    """None if the maze has too few dead ends, or too short a way out."""
    ends = sorted(maze.dead_ends(), key=lambda end: len(maze.way_to(end[-1])))
    [last] = (branch for branch in branches if branch[-1] in _WAYS_OUT)
    farthest = ends.pop()
    pieces = {farthest[-1]: last[-1]}
    way = maze.way_to(farthest[-1])[:-1]
    # In the middle of the way, so that there is something to see both before and after.
    middle = way[len(way) // 4 : -len(way) // 3]
    if len(middle) < len(trunk):
        return None
    pieces |= zip(rng.sample(middle, len(trunk)), trunk, strict=True)
    rng.shuffle(ends)
    for branch in sorted((one for one in branches if one is not last), key=len, reverse=True):
        if not (cells := _room_for(branch, maze, ends, pieces, rng)):
            return None
        pieces |= zip(cells, branch, strict=True)
    if "weak_wall" in pieces.values():
        # A sound wall cracks too, or there would be nothing to guess.
        walls = [cell for cell in CELLS if cell not in maze.floor]
        lures = [cell for cell in walls if 0 < touching(cell, set(maze.floor) - set(pieces)) <= 2]
        if not lures:
            return None
        pieces[rng.choice(lures)] = "wall"
    return pieces


def _room_for(
    branch: Branch, maze: Maze, ends: list[list[Cell]], taken: dict[Cell, Piece], rng: Random
) -> list[Cell]:
    """The tail of a dead end, which is struck off `ends`; for a single piece, any cell will do."""
    for end in ends:
        if len(end) >= len(branch):
            ends.remove(end)
            return end[-len(branch) :]
    free = [cell for cell in maze.parents if cell not in taken]
    return [rng.choice(free)] if len(branch) == 1 else []
