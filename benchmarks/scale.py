"""Each command and suggestion on a large database and a small one: `python -m benchmarks.scale`.

The small one is the tests' fixture. The large one is that, with its server copied 9,999 times.
"""

import asyncio
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from statistics import median

from benchmarks.every_command import cases, seat
from benchmarks.load import idle, processor_seconds, running, scratch
from bot.app.schema import metadata
from bot.db.address import url_of
from tests.support.hosting import POPULATED
from tests.support.wire.server import listening

CAMPAIGNS, ENTRIES = 10_000, 1_000_000
REPEATS = 9


def enlarge(file):
    """Each copy's ids are shifted, so it has a server, channels and people of its own."""
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, CAMPAIGNS)])
        for table in metadata.sorted_tables:
            if table.name not in ("facts", "outbox", "long_jobs"):
                values = ", ".join(map(shifted, table.columns))
                names = ", ".join(f'"{column.name}"' for column in table.columns)
                copy = f"SELECT {values} FROM copies, {table.name}"
                database.execute(f"INSERT INTO {table.name} ({names}) {copy}")
        rest = "channel_id, at, user_id, user_name, kind, audience, void_reason, event, patches"
        while (held := database.execute("SELECT count(*) FROM journal").fetchone()[0]) < ENTRIES:
            database.execute(
                f"INSERT INTO journal (campaign_id, number, {rest})"
                f" SELECT campaign_id, number + ?, {rest} FROM journal"
                " WHERE campaign_id > 1 LIMIT ?",
                (held, ENTRIES - held),
            )


def shifted(column):
    name = f'"{column.name}"'
    if column.name in ("due_at", "deadline", "erase_at"):  # The other servers have nothing due.
        return "'2999-01-01 00:00:00.000000'"
    own_key = column.name == "id" and len(column.table.primary_key) == 1
    if own_key or (column.name.endswith("_id") and column.name not in ("character_id", "last_id")):
        return f"{name} + n * 100000"
    return name


async def compare(sides, case, repeats):
    """The median of the large one's processor time over the small one's.

    Each goes first once in a sample, and is given time for the board that follows its reply.
    """
    ratios = []
    for _ in range(repeats):
        before = [processor_seconds(bot) for *_, bot in sides]
        for wire, scene, _ in (*sides, *reversed(sides)):
            await case(wire, scene)
            await asyncio.sleep(0.04)
        after = [processor_seconds(bot) for *_, bot in sides]
        ratios.append((after[1] - before[1]) / (after[0] - before[0]))
    return median(ratios)


async def main(folder):
    files = [shutil.copyfile(POPULATED, folder / name) for name in ("small.db", "large.db")]
    enlarge(files[1])
    async with AsyncExitStack() as stack:
        sides = []
        for file in files:
            wire = await stack.enter_async_context(listening())
            scene, gm, player = seat(wire, files[0])
            bot = await stack.enter_async_context(running(wire, DATABASE_URL=url_of(file)))
            await idle(bot)
            sides.append((wire, scene, bot))
        ratios = {
            name: await compare(sides, case, REPEATS) for name, case in cases(gm, player).items()
        }
    print(f"{files[1].stat().st_size / 1e6:.0f} MB; {len(ratios)} cases", end="; ")
    print(f"median ratio {median(ratios.values()):.2f}; the highest:")
    for name in sorted(ratios, key=ratios.get, reverse=True)[:10]:
        print(f"{ratios[name]:.2f} {name}")


if __name__ == "__main__":
    with scratch() as folder:
        asyncio.run(main(folder))
