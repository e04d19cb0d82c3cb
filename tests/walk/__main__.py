"""Walk at random through campaigns, and report the faults. Walks take the seeds S, S + 1, …"""

import argparse
import asyncio
import sys
import tempfile
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.operations.storage import migrate
from tests.support.haste import hurry
from tests.support.strictness import be_strict
from tests.walk import report
from tests.walk.episode import CHECKS, LENGTH, play_alone
from tests.walk.games import GAMES

_NAMED = {check.__name__.lower(): check for check in CHECKS}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.walk", description=__doc__)
    parser.add_argument("--steps", type=int, default=4000, help="in all")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--length", type=int, default=LENGTH, help="the most steps in one walk")
    parser.add_argument("--last", type=int, default=12, help="steps to show before a fault")
    parser.add_argument("--checks", nargs="+", choices=_NAMED, default=[*_NAMED])
    parser.add_argument("--game", choices=GAMES, help="in place of Kolmogorov World")
    asked = parser.parse_args()
    hurry()
    be_strict()
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder) / "empty.db"
        asyncio.run(migrate.upgrade(f"sqlite:///{empty}"))
        outcomes = []
        with suppress(KeyboardInterrupt):  # The walks that have ended are still reported.
            outcomes.extend(_walks(asked, empty))
    if not outcomes:
        return True
    outcomes.sort(key=lambda one: one.seed)
    parts = (
        report.exercised(outcomes),
        report.faults(outcomes, asked.last),
        report.summary(outcomes),
    )
    sys.stdout.write("\n\n".join(filter(None, parts)) + "\n")
    return any(one.gist for one in outcomes)


def _walks(asked, empty):
    """The steps that a fault leaves untaken go to further walks."""
    seeds, left, running = count(asked.seed), asked.steps, {}
    checks = [_NAMED[name] for name in asked.checks]
    with ProcessPoolExecutor(asked.jobs) as pool:
        while left or running:
            while left and len(running) < asked.jobs:
                length = min(left, asked.length)
                walk = pool.submit(play_alone, next(seeds), length, empty, checks, asked.game)
                running[walk] = length
                left -= length
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                outcome = future.result()
                left += running.pop(future) - len(outcome.story)
                steps = len(outcome.story)
                sys.stderr.write(f"seed {outcome.seed}: {steps} steps, {outcome.gist or 'clean'}\n")
                yield outcome


if __name__ == "__main__":
    sys.exit(main())
