"""Fights under both rule sets: their exact odds, and playing one out."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from random import Random
from typing import Literal, NamedTuple

from rules.core.model import Model

Rules = Literal["revised", "classic"]
Result = Literal["won", "lost", "drawn"]

FACES = 6


@dataclass(frozen=True)
class Fighter:
    """Under the classic rules, weapons and armour are levels, and there is no bonus."""

    weapons: tuple[int, ...]
    bonus: int = 0
    armour: int = 0


class Odds(NamedTuple):
    win: Fraction
    loss: Fraction
    tie: Fraction


class Volley(Model):
    hits: tuple[bool, ...]
    """One for each gun that fired."""
    score: int


class Fight(Model):
    ours: Fighter
    theirs: Fighter
    rounds: tuple[tuple[Volley, Volley], ...]

    @property
    def score(self) -> tuple[int, int]:
        """The rounds that each side won."""
        margins = [ours.score - theirs.score for ours, theirs in self.rounds]
        return sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)

    @property
    def result(self) -> Result:
        won, lost = self.score
        return "won" if won > lost else "lost" if lost else "drawn"


def guns(shooter: Fighter, target: Fighter, rules: Rules) -> tuple[int, ...]:
    """Classic armour cancels guns. The shooter chooses which remain, so they are the best."""
    if rules == "revised":
        return tuple(shooter.weapons)
    return tuple(
        sorted(shooter.weapons, reverse=True)[: max(len(shooter.weapons) - target.armour, 0)]
    )


def round_odds(a: Fighter, b: Fighter, rules: Rules = "revised") -> Odds:
    """The chances that `a` wins a round, that `b` does, and that it is tied."""
    ours, theirs = _scores(a, b, rules), _scores(b, a, rules)
    pairs = [(x - y, m * n) for x, m in ours.items() for y, n in theirs.items()]
    total = ours.total() * theirs.total()
    win = sum(ways for margin, ways in pairs if margin > 0)
    loss = sum(ways for margin, ways in pairs if margin < 0)
    return Odds(Fraction(win, total), Fraction(loss, total), Fraction(total - win - loss, total))


@lru_cache(maxsize=4096)
def fight_odds(a: Fighter, b: Fighter, wins: int = 2, rules: Rules = "revised") -> Odds:
    """Tied rounds are replayed, so a fight is drawn only if neither side can win a round."""
    odds = round_odds(a, b, rules)
    if odds.tie == 1:
        return odds
    p = odds.win / (odds.win + odds.loss)
    win = p**wins * sum(comb(wins - 1 + lost, lost) * (1 - p) ** lost for lost in range(wins))
    return Odds(win, 1 - win, Fraction(0))


def fight(a: Fighter, b: Fighter, wins: int, rules: Rules, rng: Random) -> Fight:
    rounds: list[tuple[Volley, Volley]] = []
    won = lost = 0
    drawn = fight_odds(a, b, wins, rules).tie
    while not drawn and max(won, lost) < wins:
        ours, theirs = _fire(a, b, rules, rng), _fire(b, a, rules, rng)
        rounds.append((ours, theirs))
        won += ours.score > theirs.score
        lost += ours.score < theirs.score
    return Fight(ours=a, theirs=b, rounds=tuple(rounds))


def _fire(shooter: Fighter, target: Fighter, rules: Rules, rng: Random) -> Volley:
    firing = guns(shooter, target, rules)
    if rules == "classic":
        hits = tuple(rng.randint(1, FACES) <= level for level in firing)
        return Volley(hits=hits, score=sum(hits))
    hits = tuple(rng.random() < 0.5 for _ in firing)
    dealt = sum(damage for damage, hit in zip(firing, hits, strict=True) if hit)
    return Volley(hits=hits, score=max(dealt + shooter.bonus - target.armour, 0))


def _scores(shooter: Fighter, target: Fighter, rules: Rules) -> Counter[int]:
    """In how many equally likely ways a volley makes each score."""
    classic = rules == "classic"
    totals = {0 if classic else shooter.bonus - target.armour: 1}
    for gun in guns(shooter, target, rules):
        worth, hits, misses = (1, gun, FACES - gun) if classic else (gun, 1, 1)
        before, totals = totals, {total: ways * misses for total, ways in totals.items()}
        for total, ways in before.items():
            totals[total + worth] = totals.get(total + worth, 0) + ways * hits
    scores: Counter[int] = Counter()
    for total, ways in totals.items():
        scores[max(total, 0)] += ways
    return scores
