"""How often the sensible party wins: `python -m benchmarks.dungeon_balance`."""

import sys
from math import sqrt
from random import Random
from statistics import median, quantiles

from benchmarks.dungeon_party import choose
from rules.dungeon import GAME, Delve, Settings
from rules.dungeon.terms import Size

FIRST_SEED = 1000  # The monsters were tuned on the seeds below it.
PARTIES: list[tuple[Size, str, int]] = [
    ("short", "warrior burglar cleric wizard", 1000),
    ("short", "warrior burglar druid wizard", 1000),
    ("short", "warrior burglar wizard", 1000),
    ("short", "warrior burglar warrior wizard", 1000),
    ("short", "warrior burglar cleric warrior", 200),
    ("long", "warrior burglar cleric wizard", 100),
]


def delve(size: Size, party: str, seed: int) -> Delve:
    rng = Random(seed)
    state = GAME.start(Settings(size=size, hirelings="no"), party.split(), rng).state
    while not state.ending:
        state = GAME.apply(state, 0, choose(state), rng).state
    return state


def row(size: Size, party: str, dungeons: int) -> str:
    ends = [delve(size, party, FIRST_SEED + n) for n in range(dungeons)]
    clicks = [state.decisions for state in ends if state.ending == "won"]
    rate = len(clicks) / dungeons
    margin = 1.96 * sqrt(rate * (1 - rate) / dungeons)
    low, *_, high = quantiles(clicks, n=10) if len(clicks) > 1 else (0, 0)
    length = f"{median(clicks):.0f} ({low:.0f}-{high:.0f})" if high else ""
    cells = size, party.replace(" ", ", "), f"{dungeons:,}", f"{rate:.0%} ± {margin:.0%}", length
    return f"| {' | '.join(cells)} |"


def main() -> None:
    sys.stdout.write("| Dungeon | Party | Games | Wins | Decisions |\n|---|---|---|---|---|\n")
    for size, party, dungeons in PARTIES:
        sys.stdout.write(row(size, party, dungeons) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
