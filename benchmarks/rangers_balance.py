"""Seeded games of computer rangers, as the tables of docs/rangers.md.

python benchmarks/rangers_balance.py --games 2000 --length standard --rules revised
"""

import argparse
import sys
from collections import Counter
from collections.abc import Container
from math import sqrt
from random import Random
from statistics import quantiles

from rules.rangers import GAME
from rules.rangers.state import COLOURS, Settings, State

NEARLY = 0.005
"""A chance this close to 0 or 1 counts as that: it is 0% or 100% in whole percentages."""


def play(
    settings: Settings, count: int, seed: int, at_random: Container[int] = ()
) -> tuple[State, list[float]]:
    """The end, and the chance in each fight that was met, whether or not it was joined."""
    rng, chances = Random(f"{count} {seed}"), []
    state = GAME.start(settings, COLOURS[:count], rng).state
    while not state.ending:
        seat = state.seat
        if state.encounters and (foe := state.encounters[0].foe):
            chances.append(float(state.odds(seat, foe).win))
        if seat in at_random:
            action = rng.choice(GAME.actions(state, seat))
        else:
            action = GAME.choose(state, seat, rng)
        state = GAME.apply(state, seat, action, rng).state
    return state, chances


def winners(state: State) -> tuple[int, ...]:
    outcome = GAME.outcome(state)
    assert outcome
    return outcome.winners


def widest_gap(wins: list[int], count: int) -> float:
    """In points, between an even share of the wins and the share that is furthest from it."""
    tally = Counter(wins)
    return max(abs(tally[at] / max(len(wins), 1) - 1 / count) for at in range(count)) * 100


def balance(settings: Settings, count: int, games: int) -> str:
    rounds, seats, turns, fights, defeats = [], list[int](), list[int](), [], 0
    for seed in range(games):
        state, chances = play(settings, count, seed)
        rounds.append(state.round)
        seats += winners(state)
        turns += map(state.order.index, winners(state))
        fights += chances
        defeats += not winners(state)
    low, median, high = quantiles(rounds)
    margin = 196 * sqrt((count - 1) / count**2 / max(len(seats), 1))
    foregone = sum(min(chance, 1 - chance) < NEARLY for chance in fights)
    open_ended = sum(0.1 <= chance <= 0.9 for chance in fights)
    return (
        f"| {count} | {median:g} ({low:g}–{high:g}) | {widest_gap(seats, count):.1f} "
        f"| {widest_gap(turns, count):.1f} | ±{margin:.1f} | {defeats / games:.1%} "
        f"| {len(fights):,} | {foregone / len(fights):.0%} | {open_ended / len(fights):.0%} |"
    )


def against_random(settings: Settings, games: int) -> str:
    ends = Counter(
        tuple(seat == seed % 2 for seat in winners(play(settings, 2, seed, {1 - seed % 2})[0]))
        for seed in range(games)
    )
    return (
        f"Against a random ranger the computer wins {ends[True,] / games:.1%}, "
        f"loses {ends[False,] / games:.1%}, and the dominators win {ends[()] / games:.1%}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--rangers", type=int, nargs="+", choices=GAME.seats, default=GAME.seats)
    for name, values in GAME.options().items():
        parser.add_argument(f"--{name}", type=type(values[0]), choices=values, default=values[0])
    chosen = vars(parser.parse_args())
    games, counts, settings = chosen.pop("games"), chosen.pop("rangers"), Settings(**chosen)
    sys.stdout.write(
        "| Rangers | Rounds | Seat gap | Order gap | Margin | Lost | Fights "
        "| 0% or 100% | 10% to 90% |\n"
    )
    for count in counts:
        sys.stdout.write(balance(settings, count, games) + "\n")
        sys.stdout.flush()
    if 2 in counts:
        sys.stdout.write(against_random(settings, games // 10) + "\n")


if __name__ == "__main__":
    main()
