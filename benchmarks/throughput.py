"""Speed beside a bare discord.py bot, and a burst: `python -m benchmarks.throughput`."""

import argparse
import asyncio
import contextlib
import time
from statistics import median

from benchmarks.load import CALLERS, crowd, idle, processor_seconds, running
from tests.support.postgres import Postgres
from tests.support.wire.process import open_campaign
from tests.support.wire.server import answer, is_private, listening

BURST, BURSTS = 500, 5
MOVE = {"move": "plain_roll", "stat": "deft", "text": "I duck behind the mast."}


async def measure(wire, process, call, count):
    """Commands a second, and the process's milliseconds for each."""
    worked, began = processor_seconds(process), time.perf_counter()
    await crowd(call, count)
    seconds = time.perf_counter() - began
    await idle(process)
    assert not any(map(is_private, wire.shown)), "a command was refused"
    wire.forget()
    return count / seconds, (processor_seconds(process) - worked) / count * 1000


async def burst(wire, process, scenes):
    """Of moves, the slower command."""
    seats = [turn % CALLERS for turn in range(BURST)]
    sent = [await wire.command(scenes[seat], 1000 + seat, "move", **MOVE) for seat in seats]
    await asyncio.gather(*map(answer, sent))
    await idle(process)
    return max(one.acknowledged_after for one in sent)


async def main(rounds, count, **settings):
    async with listening() as theirs, listening() as ours:
        plain, channels, homes = (
            [wire.channel((seat + 1) << 22) for seat in range(CALLERS)]
            for wire in (theirs, ours, ours)
        )
        async with (
            running(theirs, module="benchmarks.bare") as bare,
            running(ours, **settings) as bot,
        ):
            scenes = [
                await open_campaign(ours, home, players=(1000 + seat, 2000 + seat))
                for seat, home in enumerate(homes)
            ]
            await idle(bot)
            ours.forget()

            def rolling(wire, places):
                return lambda seat, _: wire.slash(places[seat], 1000 + seat, "roll", dice="2d6")

            def moving(seat, _):
                return ours.slash(scenes[seat], 1000 + seat, "move", **MOVE)

            cases = {
                "bare": (theirs, bare, rolling(theirs, plain), 4 * count),
                "/roll": (ours, bot, rolling(ours, channels), count),
                "/move": (ours, bot, moving, count),
            }
            taken = [
                {name: await measure(*case) for name, case in cases.items()} for _ in range(rounds)
            ]
            slowest = [await burst(ours, bot, scenes) for _ in range(BURSTS)]
    report(taken)
    print(f"Last of {BURST} acknowledged after", *(f"{one:.2f} s" for one in sorted(slowest)))


def report(taken):
    for name in taken[0]:
        rate, cost = (median(one[name][figure] for one in taken) for figure in (0, 1))
        by_clock = sorted(one[name][0] / one["bare"][0] for one in taken)
        by_processor = median(one["bare"][1] / one[name][1] for one in taken)
        print(
            f"{name:<6}{rate:6.0f} a second, {median(by_clock):.3f} of bare"
            f" ({by_clock[0]:.3f} to {by_clock[-1]:.3f});"
            f" {cost:.2f} ms of processor, {by_processor:.3f} of bare"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--count", type=int, default=1000, help="commands in a round")
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    with Postgres(durable=True) if given.postgres else contextlib.nullcontext() as server:
        chosen = {"DATABASE_URL": server.create()} if server else {}
        asyncio.run(main(given.rounds, given.count, **chosen))
