"""Seeded fights of random hussars against standard encounters. docs/fights.md reads the result.

python -m benchmarks.fight_balance [fights for each weapon, line-up and encounter, at first]
"""

import sys
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

from rules.kolmogorov import hangar, standard_rulebook
from rules.kolmogorov.dossier import Dossier, fill_at_random
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Foe, Mech
from rules.kolmogorov.simulation import fight
from rules.kolmogorov.terms import Band

BOOK = standard_rulebook()
ENCOUNTERS = {
    "patrol": (Band.NEAR, "sentry", "grenadier", "grenadier", "auditor"),
    "crowds": (Band.NEAR, "infantry", "scrap_swarm"),
    "pickets": (Band.FAR, "picket", "picket"),
    "duel": (Band.MELEE, "defector", "steppe_wolf"),
    "gunships": (Band.FAR, "gunship", "gunship"),
    "pillbox": (Band.FAR, "pillbox"),
    "harvester": (Band.NEAR, "harvester"),
    "cruiser": (Band.FAR, "land_cruiser"),
    "platoons": (Band.FAR, "infantry", "infantry"),
    "trenches": (Band.NEAR, "infantry", "infantry"),
    "outpost": (Band.FAR, "auditor", "sentry", "sentry", "grenadier"),
    "raid": (Band.FAR, "gunship", "gunship", "sentry"),
    "stampede": (Band.NEAR, "harvester", "harvester"),
    "brawl": (Band.MELEE, "scrap_swarm", "mob", "mob"),
    "redoubt": (Band.MELEE, "pillbox", "pillbox", "picket"),
    "counterexample": (Band.MELEE, "counterexample"),
    "ace": (Band.FAR, "defector"),
}
LINE_UPS = {"one weapon": (2, 0, 1), "two weapons": (2, 0, 2), "on foot": (1, 2, 1)}
"""Hussars in mechs, hussars on foot, and the weapons of each mech."""
CELLS = list(product(ENCOUNTERS, LINE_UPS))
PARTIES = 1104
"""Every weapon meets an encounter with the same ones."""
CLOSE = 7
"""The runner-up, and any weapon within so many points of the best, fights four times as often."""
NET = "net_launcher"
WEAPONS = {key: system.name.en for key, system in BOOK.systems.items() if system.attack}
UPGRADES = [key for key in BOOK.systems if key not in WEAPONS]


@cache
def hussars(seed: int):
    """Three legal starting characters, with random stats, traits and gear."""
    rng, drawn = Random(f"hussars {seed}"), []
    for _ in range(3):
        taken = [(one.primary, one.secondary) for one in drawn]
        drawn.append(fill_at_random(Dossier(), taken, BOOK, rng, "en").character)
    return drawn


def mech(weapon: str, weapons: int, rng: Random) -> Mech:
    """Every weapon gets the same upgrades for a seed, so that they differ in little else."""
    systems = (weapon, *rng.choices(UPGRADES, k=hangar.SYSTEM_SLOTS - weapons))
    while len(systems) < hangar.SYSTEM_SLOTS:
        other = rng.choice(list(WEAPONS))
        if other not in systems and not hangar.fault((*systems, other), BOOK):
            systems += (other,)
    return Mech(systems=systems)


def play(weapon: str, cell: tuple[str, str], fights: range, *, sparing: bool = False):
    (distance, *kinds), (mounted, on_foot, weapons) = ENCOUNTERS[cell[0]], LINE_UPS[cell[1]]
    foes = {
        key: Foe(name=kind, build=BOOK.foes[kind].build, distance=distance)
        for key, kind in enumerate(kinds)
    }
    for number in fights:
        seed = CELLS.index(cell) * PARTIES // len(LINE_UPS) + number
        mechs = {key: mech(weapon, weapons, Random(f"{seed} {key}")) for key in range(mounted)}
        characters = {
            key: one.but(aboard=key) if key in mechs else one
            for key, one in enumerate(hussars(seed % PARTIES)[: mounted + on_foot])
        }
        yield fight(Party(BOOK, characters, mechs, foes), Random(seed), sparing=sparing)


def wins(weapon: str, part: str, fights: range) -> float:
    """The percentage, in one encounter or with one line-up."""
    return fmean(_wins(weapon, cell, fights) for cell in CELLS if part in cell)


@cache
def _wins(weapon: str, cell: tuple[str, str], fights: range) -> float:
    return 100 * fmean(one.won for one in play(weapon, cell, fights))


def prisoners(weapon: str, fights: range) -> float:
    """The percentage of foes taken alive, when every attack is non-lethal."""
    return 100 * fmean(
        one.prisoners / len(ENCOUNTERS[cell[0]][1:])
        for cell in CELLS
        for one in play(weapon, cell, fights, sparing=True)
    )


def best(encounter: str, fights: int) -> str:
    batches = [range(at * fights, (at + 1) * fights) for at in range(4)]
    first = {weapon: wins(weapon, encounter, batches[0]) for weapon in WEAPONS}
    top, second, *_ = sorted(first.values(), reverse=True)
    rates = {
        WEAPONS[weapon]: fmean(wins(weapon, encounter, batch) for batch in batches)
        for weapon in WEAPONS
        if first[weapon] >= min(second, top - CLOSE)
    }
    return ", ".join(
        f"{one} {rates[one]:.1f}" for one in sorted(rates, key=lambda one: -rates[one])
    )


def main(fights: int) -> None:
    marks = {}
    print("", *LINE_UPS, "all", "prisoners", sep=" | ")
    for weapon, name in WEAPONS.items():
        won = [wins(weapon, line_up, range(fights)) for line_up in LINE_UPS]
        taken = prisoners(weapon, range(max(1, fights // 4)))
        marks[name] = taken if weapon == NET else fmean(won)
        print(name, *(f"{one:.0f}" for one in (*won, fmean(won), taken)), sep=" | ", flush=True)
    mean = fmean(marks.values())
    print(f"The mean is {mean:.1f}, with the net judged by its prisoners. From it:")
    print(", ".join(f"{name} {mark - mean:+.1f}" for name, mark in marks.items()))
    for encounter in ENCOUNTERS:
        print(f"{encounter}: {best(encounter, fights)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 92)
