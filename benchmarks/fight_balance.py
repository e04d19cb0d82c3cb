"""Seeded fights of random hussars against standard encounters. docs/fights.md reads the result.

python -m benchmarks.fight_balance [fights for each weapon, line-up and encounter]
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
}
LINE_UPS = {"one weapon": (2, 0, 1), "two weapons": (2, 0, 2), "on foot": (1, 2, 1)}
"""Hussars in mechs, hussars on foot, and the weapons of each mech."""
CELLS = list(product(ENCOUNTERS, LINE_UPS))
PARTIES = 1080
"""Every weapon meets an encounter with the same ones."""
NET = "net_launcher"


@cache
def hussars(seed: int):
    """Three legal starting characters, with random stats, traits and gear."""
    rng, drawn = Random(f"hussars {seed}"), []
    for _ in range(3):
        taken = [(one.primary, one.secondary) for one in drawn]
        drawn.append(fill_at_random(Dossier(), taken, BOOK, rng, "en").character)
    return drawn


@cache
def mech(weapon: str, weapons: int, seed: int, key: int) -> Mech:
    """Every weapon gets the same upgrades for a seed, so that they differ in little else."""
    rng, built = Random(f"mech {seed} {key}"), Mech(systems=(weapon,))
    while legal := hangar.legal_systems(built, BOOK):
        arming = hangar.SYSTEM_SLOTS - len(built.systems) < weapons
        fitting = [one for one in legal if bool(BOOK.systems[one].attack) == arming]
        built = hangar.fit(built, rng.choice([one for one in fitting if one != weapon]), BOOK)
    return built


def play(weapon: str, encounter: str, line_up: str, fights: int, *, sparing: bool = False):
    (mounted, on_foot, weapons), (distance, *kinds) = LINE_UPS[line_up], ENCOUNTERS[encounter]
    foes = {
        key: Foe(name=kind, build=BOOK.foes[kind].build, distance=distance)
        for key, kind in enumerate(kinds)
    }
    first = CELLS.index((encounter, line_up)) * fights
    for seed in range(first, first + fights):
        mechs = {key: mech(weapon, weapons, seed % PARTIES, key) for key in range(mounted)}
        characters = {
            key: one.but(aboard=key) if key in mechs else one
            for key, one in enumerate(hussars(seed % PARTIES)[: mounted + on_foot])
        }
        yield fight(Party(BOOK, characters, mechs, foes), Random(seed), sparing=sparing)


def wins(weapon: str, fights: int) -> dict[tuple[str, str], float]:
    return {cell: 100 * fmean(one.won for one in play(weapon, *cell, fights)) for cell in CELLS}


def prisoners(weapon: str, fights: int) -> float:
    """The percentage of foes taken alive, when every attack is non-lethal."""
    return 100 * fmean(
        one.prisoners / len(ENCOUNTERS[encounter][1:])
        for encounter, line_up in CELLS
        for one in play(weapon, encounter, line_up, fights, sparing=True)
    )


def row(*cells) -> None:
    shown = (f"{one:.0f}" if isinstance(one, float) else one for one in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def main(fights: int) -> None:
    names = {key: system.name.en for key, system in BOOK.systems.items() if system.attack}
    table, marks = {}, {}
    row("", *ENCOUNTERS, *LINE_UPS, "all", "prisoners")
    for weapon, name in names.items():
        won, taken = wins(weapon, fights), prisoners(weapon, max(1, fights // 12))
        table[weapon] = {
            part: fmean(rate for cell, rate in won.items() if part in cell)
            for part in (*ENCOUNTERS, *LINE_UPS)
        }
        marks[weapon] = taken if weapon == NET else fmean(won.values())
        row(name, *table[weapon].values(), fmean(won.values()), taken)
    for encounter in ENCOUNTERS:
        best = sorted(names, key=lambda one: -table[one][encounter])[:2]
        print(
            f"{encounter}:", ", ".join(f"{names[one]} {table[one][encounter]:.1f}" for one in best)
        )
    mean = fmean(marks.values())
    print(f"The mean is {mean:.1f}, with the net judged by its prisoners. From it:")
    print(", ".join(f"{names[one]} {mark - mean:+.1f}" for one, mark in marks.items()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else PARTIES // len(LINE_UPS))
