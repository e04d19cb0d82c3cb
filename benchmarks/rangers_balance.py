"""Seeded games of computer rangers, as the tables of docs/rangers.md.

python benchmarks/rangers_balance.py --games 1000 --length standard --rules revised
"""

import argparse
import sys
from collections import Counter
from collections.abc import Container
from random import Random
from statistics import quantiles

from rules.rangers import GAME
from rules.rangers.state import COLOURS, Settings, State


def play(settings: Settings, count: int, seed: int, at_random: Container[int] = ()) -> State:
    rng = Random(f"{count} {seed}")
    state = GAME.start(settings, COLOURS[:count], rng).state
    while not state.ending:
        seat = state.seat
        if seat in at_random:
            action = rng.choice(GAME.actions(state, seat))
        else:
            action = GAME.choose(state, seat, rng)
        state = GAME.apply(state, seat, action, rng).state
    return state


def winners(state: State) -> tuple[int, ...]:
    outcome = GAME.outcome(state)
    assert outcome
    return outcome.winners


def widest_gap(wins: list[int], count: int) -> float:
    """In points, between an even share of the wins and the share that is furthest from it."""
    tally = Counter(wins)
    return max(abs(tally[at] / max(len(wins), 1) - 1 / count) for at in range(count)) * 100


def balance(settings: Settings, count: int, games: int) -> str:
    rounds, seats, turns, defeats = [], [], [], Counter[str | None]()
    for seed in range(games):
        state = play(settings, count, seed)
        rounds.append(state.round)
        seats += winners(state)
        turns += map(state.order.index, winners(state))
        defeats[state.ending] += not winners(state)
    low, median, high = quantiles(rounds)
    return (
        f"| {count} | {median:g} ({low:g}–{high:g}) | {widest_gap(seats, count):.1f} "
        f"| {widest_gap(turns, count):.1f} "
        f"| {defeats['time'] / games:.1%} | {defeats['overrun'] / games:.1%} |"
    )


def against_random(settings: Settings, games: int) -> str:
    ends = Counter(
        tuple(seat == seed % 2 for seat in winners(play(settings, 2, seed, {1 - seed % 2})))
        for seed in range(games)
    )
    return (
        f"Against a random ranger the computer wins {ends[True,] / games:.1%}, "
        f"loses {ends[False,] / games:.1%}, and the dominators win {ends[()] / games:.1%}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rangers", type=int, nargs="+", choices=GAME.seats, default=GAME.seats)
    for name, values in GAME.options().items():
        parser.add_argument(f"--{name}", type=type(values[0]), choices=values, default=values[0])
    chosen = vars(parser.parse_args())
    games, counts, settings = chosen.pop("games"), chosen.pop("rangers"), Settings(**chosen)
    sys.stdout.write("| Rangers | Rounds | Seat gap | Order gap | Out of time | Overrun |\n")
    for count in counts:
        sys.stdout.write(balance(settings, count, games) + "\n")
        sys.stdout.flush()
    if 2 in counts:
        sys.stdout.write(against_random(settings, games) + "\n")


if __name__ == "__main__":
    main()
