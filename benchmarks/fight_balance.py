"""Seeded fights of random hussars against standard encounters. docs/fights.md reads the result.

python -m benchmarks.fight_balance [fights for each weapon, line-up and encounter]
"""

import sys
from functools import cache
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
}
LINE_UPS = {"one weapon": (2, 0, 1), "two weapons": (2, 0, 2), "on foot": (1, 2, 1)}
"""Hussars in mechs, hussars on foot, and the weapons of each mech."""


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


def play(weapon: str, line_up: str, encounter: str, fights: int, *, sparing: bool = False):
    (mounted, on_foot, weapons), (distance, *kinds) = LINE_UPS[line_up], ENCOUNTERS[encounter]
    foes = {
        key: Foe(name=kind, build=BOOK.foes[kind].build, distance=distance)
        for key, kind in enumerate(kinds)
    }
    for seed in range(fights):
        mechs = {key: mech(weapon, weapons, seed, key) for key in range(mounted)}
        characters = {
            key: one.but(aboard=key) if key in mechs else one
            for key, one in enumerate(hussars(seed)[: mounted + on_foot])
        }
        dice = Random(f"{line_up} {encounter} {seed}")
        yield fight(Party(BOOK, characters, mechs, foes), dice, sparing=sparing)


def wins(weapon: str, line_up: str, encounter: str, fights: int) -> float:
    return 100 * fmean(one.won for one in play(weapon, line_up, encounter, fights))


def main(fights: int) -> None:
    for weapon in (key for key, system in BOOK.systems.items() if system.attack):
        print(weapon, *(f"{wins(weapon, 'one weapon', one, fights):.0f}" for one in ENCOUNTERS))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 360)
