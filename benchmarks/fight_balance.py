"""Seeded fights of starting builds against standard encounters. docs/fights.md reads the result.

python -m benchmarks.fight_balance [fights for each build and encounter]
"""

import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from statistics import mean

from rules.core.refusal import Refusal
from rules.kolmogorov import arms, attacks, blows, harm, moves, standard_rulebook, threats
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play, Situation
from rules.kolmogorov.rulebook import AVOID_DANGER, FISTS, RAMS, SHAKE_UP
from rules.kolmogorov.sheets import Character, Foe, Mech
from rules.kolmogorov.terms import Band, Condition, Stat, Track

BOOK, ROUNDS = standard_rulebook(), 12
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
KITS = {
    "armour": ("heavy_armour",) * 3,
    "hull": ("reinforced_hull",) * 3,
    "mixed": ("heavy_armour", "reinforced_hull", "extra_ammo"),
    "agile": ("heavy_armour", "active_defence", "jump_jets"),
}
# The options that a sensible player takes, best first.
TASTE = ("extra_die", "press_on", "spend_ammo", "exposed", "rattled")


@dataclass
class Fight:
    """Two hussars with the same mech, Fierce +1, Deft +1, no traits, and no use of Luck."""

    party: Party
    rng: Random

    def is_won(self) -> bool:
        for _ in range(ROUNDS):
            for key in self.party.characters:
                if key in self.able and self.party.standing:
                    self.act(key)
            self.party = replace(harm.lift_bar(self.party), changes=())
            for foe in self.party.standing:
                if self.able:
                    self.foe_acts(foe)
            if not (self.party.standing and self.able):
                break
        return not self.party.standing

    @property
    def able(self) -> list[int]:
        return [
            key
            for key in self.party.characters
            if Condition.IN_WRECK not in self.party.conditions(key)
        ]

    def act(self, key: int) -> None:
        """Use the weapon if it reaches anybody, move until it does, and ram when it is useless."""
        party = self.party
        if party.characters[key].shaken_by:
            return
        foes = sorted(party.standing, key=lambda foe: harm.endurance(party, party.foe(foe)))
        main = next(iter(arms.at_hand(party, key).values()))
        if any(self.attack(key, foe, main.weapon.id) for foe in foes):
            return
        fault = arms.hindrance(party, key, main, foes[0])
        useless = not fault or fault.code != "out-of-reach"
        if useless and any(self.attack(key, foes[0], one) for one in (*reversed(RAMS), FISTS)):
            return
        wanted = [Band.MELEE] if useless else main.weapon.attack.bands
        gap = min((band.rank - party.distance(key, foes[0]).rank for band in wanted), key=abs)
        jets = party.sheet(party.fighter(key)).left(Track.JUMP_JETS, BOOK)
        reach = 2 if jets else 1
        with suppress(Refusal):
            course = Situation(course=max(-reach, min(gap, reach)))
            self.move(key, AVOID_DANGER, course, party.foe(foes[0]))

    def attack(self, key: int, foe: int, weapon: str) -> bool:
        situation, target = Situation(weapon=weapon), self.party.foe(foe)
        try:
            arm = attacks.choose_arm(self.party, key, target, situation)
            self.move(key, arms.move_for(self.party, key, arm, foe).id, situation, target)
        except Refusal:
            return False
        return True

    def move(
        self, key: int, move: str, situation: Situation, target: Subject | None = None
    ) -> Play:
        party, play = moves.make_move(
            self.party, key, BOOK.moves[move], self.rng, situation, target
        )
        while play.awaits_player:
            spare = party.sheet(party.fighter(key)).left(Track.AMMO, BOOK) > 2
            liked = [one for one in TASTE if one in play.options and (spare or one != "spend_ammo")]
            choice = [*liked, *play.options, *(play.blow.offers if play.blow else ())][0]
            party, play = moves.pick(party, play, choice, self.rng)
        self.party = party
        for blow in play.ripostes:
            self.land(blow)
        return play

    def foe_acts(self, foe: int) -> None:
        """Free itself half the time; otherwise attack if it can reach, and close in if not."""
        party, key = self.party, self.rng.choice(self.able)
        subject = party.foe(foe)
        passing = [one for one in party.afflictions(subject) if AVOID_DANGER in one.cleared_by]
        if passing and self.rng.random() < 0.5:
            for affliction in passing:
                self.party = self.party.afflict(subject, affliction.id, cleared=True)
        elif arms.answer(party, foe, key):
            self.party, threat = threats.threaten(party, foe, key)
            dodge = self.move(key, AVOID_DANGER, threats.dodge_terms(party, threat))
            threat = threats.after_dodge(self.party, threat, dodge.outcome)
            if threat.stage == "failed":
                self.party, _ = threats.defend(self.party, threat)
            elif threat.stage == "coming":
                self.land(threat.blow)
        elif party.build(subject).nature != "structure" and not any(one.holds for one in passing):
            self.party = party.place(key, foe, party.distance(key, foe).shifted(-1))

    def land(self, blow: blows.Blow) -> None:
        self.party, hit = harm.land(self.party, blows.roll(self.party, blow, self.rng))
        self.react(hit.changes)

    def react(self, changes: tuple[Change, ...]) -> None:
        for who, move in harm.reactions_due(self.party, changes):
            if move == SHAKE_UP:
                self.move(who.id, move, Situation())


def wins(systems: tuple[str, ...], encounter: str, fights: int) -> float:
    distance, *kinds = ENCOUNTERS[encounter]
    stats = {Stat.FIERCE: 1, Stat.DEFT: 1}
    party = Party(
        BOOK,
        {key: Character(name=str(key), stats=stats, mech=key, aboard=key) for key in (1, 2)},
        {key: Mech(name=str(key), systems=systems) for key in (1, 2)},
        {
            key: Foe(name=kind, build=BOOK.foes[kind].build, distance=Band(distance))
            for key, kind in enumerate(kinds, 3)
        },
    )
    return 100 * mean(Fight(party, Random(f"{encounter}{seed}")).is_won() for seed in range(fights))


def main(fights: int) -> None:
    weapons = [key for key, system in BOOK.systems.items() if system.attack]
    rates = {
        (weapon, kit): [wins((weapon, *KITS[kit]), encounter, fights) for encounter in ENCOUNTERS]
        for weapon in weapons
        for kit in KITS
    }

    def row(name: str, builds: list[list[float]]) -> str:
        cells = [mean(column) for column in zip(*builds, strict=True)]
        return f"| {name} | {' | '.join(f'{one:.0f}' for one in (*cells, mean(cells)))} |"

    lines = [f"| | {' | '.join(ENCOUNTERS)} | all |"]
    lines += [row(BOOK.systems[one].name.en, [rates[one, kit] for kit in KITS]) for one in weapons]
    lines += [row(kit, [rates[one, kit] for one in weapons]) for kit in KITS]
    for at, encounter in enumerate(ENCOUNTERS):
        best = max(rates, key=lambda build: rates[build][at])
        lines.append(f"best against {encounter}: {best} {rates[best][at]:.0f}")
    for build in (
        min(rates, key=lambda one: sum(rates[one])),
        max(rates, key=lambda one: sum(rates[one])),
    ):
        lines.append(row(" and ".join(build), [rates[build]]))
    lines.append(f"every build wins some encounter at least {min(map(max, rates.values())):.0f}%")
    sys.stdout.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
