"""Write Teleport's catalogue of solved buildings. It takes a few minutes.

The same file comes out every time. A different `daily` list would change every day's building.
"""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from random import Random

from rules.teleport.catalogue import PARS, Building, Difficulty
from rules.teleport.solver import best_score
from rules.teleport.station import FLOORS, OUTSIDE, Ladders

TARGET = Path(__file__).resolve().parents[1] / "rules/teleport/data/buildings.toml"
OF_EACH_DIFFICULTY = 500
DAYS = 1096  # Three years.
LADDER_CHANCE = 0.2  # As on the calculator, where two digits of the ten make a ladder.


def buildings(rng: Random) -> Iterator[Ladders]:
    """Each only once, and with a ladder on every floor."""
    seen = set()
    while True:
        ladders = tuple(
            tuple(room for room in range(1, OUTSIDE) if rng.random() < LADDER_CHANCE)
            for _ in range(FLOORS - 1)
        )
        if all(ladders) and ladders not in seen:
            seen.add(ladders)
            yield ladders


def main() -> None:
    rng = Random(61)
    shelves: dict[Difficulty, list[Building]] = {difficulty: [] for difficulty in Difficulty}
    daily: list[Building] = []
    for ladders in buildings(rng):
        building = Building(ladders=ladders, par=best_score(ladders))
        difficulty = next((one for one, pars in PARS.items() if building.par in pars), None)
        if difficulty and len(shelves[difficulty]) < OF_EACH_DIFFICULTY:
            shelves[difficulty].append(building)
        elif difficulty and len(daily) < DAYS:
            daily.append(building)
        elif len(daily) == DAYS and min(map(len, shelves.values())) == OF_EACH_DIFFICULTY:
            break
    rng.shuffle(daily)
    text = "# Written by scripts/teleport_catalogue.py: the ladders of floors 1 to 3, and par.\n"
    for name, shelf in (*shelves.items(), ("daily", daily)):
        # No line may break inside an entry, so its space is disguised while wrapping.
        listed = " ".join(f'"{building}",'.replace(" ", "_") for building in shelf)
        wrapped = textwrap.indent(textwrap.fill(listed, 96), "    ").replace("_", " ")
        text += f"\n{name} = [\n{wrapped}\n]\n"
    TARGET.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
