"""How often parties win, and how fights end: `python -m benchmarks.dungeon_balance`."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import median, quantiles

from benchmarks.dungeon_party import choose
from rules.dungeon import GAME, Delve, Settings, advice, computer
from rules.dungeon.terms import Size
from rules.dungeon.threat import THREATS, threat

FIRST_SEED = 1000  # The monsters and the threats were tuned on the seeds below it.
USUAL = "warrior burglar cleric wizard"
PARTIES: list[tuple[Size, str, str, int, int]] = [
    ("short", USUAL, "blows only", 1, 300),
    ("short", USUAL, "hints", 1, 300),
    ("short", USUAL, "sensible", 1, 300),
    ("short", "warrior burglar druid wizard", "sensible", 1, 300),
    ("short", "warrior burglar warrior wizard", "sensible", 1, 300),
    ("short", USUAL, "hints", 2, 300),
    ("short", USUAL, "hints", 4, 300),
    ("long", USUAL, "sensible", 1, 100),
]


def follow_hints(state: Delve, seat: int) -> str:
    if not (company := state.company):
        return computer.lead_alone(state, GAME.actions(state, seat))
    if not state.fight:
        return company.request or computer.lead_alone(state, GAME.actions(state, seat))
    own = [at for at in state.standing if company.player_of(at) == company.player_of(seat)]
    return advice.in_fight(state, own) or "attack"


STYLES: dict[str, Callable[[Delve, int], str]] = {
    "blows only": lambda state, seat: computer.lead_alone(
        state, GAME.actions(state, seat), advised=False
    ),
    "hints": follow_hints,
    "sensible": choose,
}


def delve(size: Size, party: str, style: str, people: int, seed: int) -> Iterator[Delve]:
    """Each state. The heroes are dealt among the people."""
    rng, settings, roles = Random(seed), Settings(size=size, hirelings="no"), party.split()
    players = [seat % people for seat in range(len(roles))]
    yield (state := GAME.seat_players(settings, GAME.start(settings, roles, rng).state, players))
    while not state.ending:
        movers = GAME.to_move(state)
        seat = next((seat for seat in movers if seat == state.last_seat), movers[0])
        yield (state := GAME.play(state, seat, STYLES[style](state, seat), rng).state)


def waits(states: list[Delve]) -> int:
    """How many days it takes if everybody who is awaited comes once a day."""
    days, came = 1, set[int]()
    players = states[0].company.players if states[0].company else ()
    visitors = [players[state.last_seat or 0] for state in states[1:] if players]
    for at, visitor in enumerate(visitors):
        if at and visitor != visitors[at - 1] and visitor in came:
            days, came = days + 1, set()
        came.add(visitor or 0)
    return days


def row(size: Size, party: str, style: str, people: int, dungeons: int) -> str:
    clicks, days = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + dungeons):
        states = list(delve(size, party, style, people, seed))
        if states[-1].ending == "won":
            clicks.append(states[-1].decisions)
            days.append(waits(states))
    rate = len(clicks) / dungeons
    margin = 1.96 * sqrt(rate * (1 - rate) / dungeons)
    wins = f"{rate:.0%} ± {margin:.0%}"
    cells = size, party.replace(" ", ", "), style, people, dungeons, wins, _spread(clicks)
    return f"| {' | '.join(map(str, cells))} | {_spread(days) if people > 1 else ''} |"


def threats(dungeons: int, first_seed: int = FIRST_SEED) -> Iterator[str]:
    """Each fight that a party meets is also fought out, aside, with blows alone."""
    ends = {one: Counter[str]() for one in THREATS}
    for seed in range(first_seed, first_seed + dungeons):
        rng = Random(-seed)
        for met in delve("long" if seed % 5 == 0 else "short", USUAL, "sensible", 1, seed):
            if met.fight and not met.fight.rounds and not met.ending:
                state, fell = met, False
                while state.fight and not state.ending:
                    step = GAME.apply(state, 0, "attack", rng)
                    state, fell = step.state, fell or any(e.what == "fell" for e in step.events)
                ends[threat(met, met.fight)].update(all=1, fell=fell, lost=state.ending == "lost")
    for name, end in ends.items():
        fell_in, lost_in = (end[what] / max(end["all"], 1) for what in ("fell", "lost"))
        yield f"| {name} | {end['all']} | {fell_in:.0%} | {lost_in:.0%} |"


def _spread(figures: list[int]) -> str:
    if len(figures) < 2:
        return ""
    low, *_, high = quantiles(figures, n=10)
    return f"{median(figures):.0f} ({low:.0f}-{high:.0f})"


def main() -> None:
    sys.stdout.write("| Dungeon | Party | Plays by | People | Games | Wins | Decisions | Days |\n")
    for party in PARTIES:
        sys.stdout.write(row(*party) + "\n")
        sys.stdout.flush()
    sys.stdout.write("\n| Threat | Fights | A hero falls | The party is lost |\n")
    sys.stdout.writelines(f"{line}\n" for line in threats(300))


if __name__ == "__main__":
    main()
