"""How dangerous an encounter is for a party."""

from enum import StrEnum
from random import Random
from statistics import fmean

from rules.core.model import Model
from rules.kolmogorov.party import Party
from rules.kolmogorov.simulation.fights import fight

FIGHTS = 150
"""A share of wins is then good to 8 points, 19 times in 20."""
PAIRINGS = 3000
"""A fight's cost grows with hussars times foes, so a field of over 20 such pairs gets fewer."""


class Rating(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"
    HOPELESS = "hopeless"


# For each rating, the least share of wins, and the largest share of the hussars to go down.
_STEPS = {
    Rating.EASY: (0.95, 0.05),
    Rating.FAIR: (0.8, 0.2),
    Rating.HARD: (0.5, 0.5),
    Rating.DEADLY: (0.15, 1.0),
}


class Danger(Model):
    fights: int
    hussars: int
    """Those who are present and in a state to fight."""
    wins: float
    """The share of the fights, from 0 to 1."""
    downed: float
    """The hussars who go down in an average fight."""
    wrecks: float
    rounds: float

    @property
    def rating(self) -> Rating:
        for rating, (wins, downed) in _STEPS.items():
            if self.wins >= wins and self.downed <= downed * self.hussars:
                return rating
        return Rating.HOPELESS


def assess(party: Party, seed: int = 0) -> Danger:
    """Those present, as they stand, against the standing foes. The same seed, the same answer.

    Nobody spends Luck, helps a comrade or makes a trait's own move, so real players do better.
    """
    pairs = max(1, len(party.present) * len(party.standing))
    rng = Random(seed)
    endings = [fight(party, rng) for _ in range(max(1, min(FIGHTS, PAIRINGS // pairs)))]
    return Danger(
        fights=len(endings),
        hussars=sum(not party.is_helpless(key) for key in party.present),
        wins=fmean(one.won for one in endings),
        downed=fmean(one.downed for one in endings),
        wrecks=fmean(one.wrecks for one in endings),
        rounds=fmean(one.rounds for one in endings),
    )
