"""Teleport's solver over 200 buildings: `python benchmarks/teleport_solver.py`. Unix only."""

import asyncio
import resource
import statistics
import sys
import time
from itertools import islice

from bot.games.teleport.services import solving
from rules import teleport

BUILDINGS = list(islice(teleport.calculator_buildings("0.1234567"), 200))
TARGETS = {"median solve, s": 0.2, "worst solve, s": 2, "peak memory, MB": 200}


def solve_all() -> list[float]:
    times = []
    for ladders in BUILDINGS:
        began = time.perf_counter()
        teleport.best_score(ladders)
        times.append(time.perf_counter() - began)
    return times


async def longest_stall() -> float:
    """The latest that the event loop wakes while the bot's worker has 20 buildings to solve."""
    work = asyncio.gather(*(solving.solve(teleport.start(one)) for one in BUILDINGS[:20]))
    longest = 0.0
    while not work.done():
        began = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - began - 0.001)
    await work
    return longest


def main() -> int:
    times = solve_all()
    unit = 1 if sys.platform == "darwin" else 1024
    figures = {
        "median solve, s": statistics.median(times),
        "worst solve, s": max(times),
        "peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6,
        "longest stall of the event loop, s": asyncio.run(longest_stall()),
    }
    for name, figure in figures.items():
        sys.stdout.write(f"{name}: {figure:.3f}\n")
    return any(figures[name] > target for name, target in TARGETS.items())


if __name__ == "__main__":
    sys.exit(main())
