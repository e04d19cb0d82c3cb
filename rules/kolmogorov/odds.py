"""The exact chances of a move and of its damage."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

from rules.kolmogorov.blows import Blow, open_gains
from rules.kolmogorov.damage import PENETRATING_FACE, wounds_from
from rules.kolmogorov.party import Party
from rules.kolmogorov.rolls import MoveRoll
from rules.kolmogorov.terms import Outcome

_FACES = range(1, 7)
_READINGS = Counter((wounds_from(face), face == PENETRATING_FACE) for face in _FACES)


def outcomes(roll: MoveRoll) -> dict[Outcome, Fraction]:
    """For a roll's stat and modifiers, whatever its dice show."""
    counts = Counter(roll.but(faces=faces).outcome for faces in product(_FACES, repeat=2))
    return {outcome: Fraction(counts[outcome], 36) for outcome in Outcome}


def wounds(party: Party, blow: Blow) -> dict[int, Fraction]:
    """The chance of each number of wounds past Armour, if every 4 is spent on more damage."""
    armour, after_fours = party.build(blow.target).armour, [blow]
    limits = [(blow.dice, blow.piercing)]
    chances: dict[int, Fraction] = defaultdict(Fraction)
    # Die by die, the ways to each sum of wounds and count of fours.
    thrown, ways = 0, Counter({(0, 0): 1})
    while ways:
        onward: Counter[tuple[int, int]] = Counter()
        for (dealt, fours), count in ways.items():
            while len(limits) <= fours:
                last = after_fours[-1]
                gain = max(open_gains(party, last), key=lambda one: (one.dice, one.piercing))
                after_fours.append(last.gaining(gain))
                limits.append((after_fours[-1].dice, after_fours[-1].piercing))
            dice, piercing = limits[fours]
            if thrown >= dice:
                chances[max(0, dealt - max(0, armour - piercing))] += Fraction(count, 6**thrown)
                continue
            for (more, four), faces in _READINGS.items():
                onward[dealt + more, fours + four] += count * faces
        thrown, ways = thrown + 1, onward
    return dict(sorted(chances.items()))


def at_least(chances: dict[int, Fraction], count: int) -> Fraction:
    return sum((chance for value, chance in chances.items() if value >= count), Fraction())


def mean(chances: dict[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction())
