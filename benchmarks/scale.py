"""Each command and suggestion on a large database and a small one: `python -m benchmarks.scale`.

The small one is the tests' fixture. The large one is that, with its server copied 9,999 times.
"""

import asyncio
import shutil
import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median

from discord import app_commands

from benchmarks.load import idle, processor_seconds, running
from bot.commands import COMMANDS
from bot.db.address import url_of
from bot.db.schema import metadata
from tests.support.hosting import POPULATED
from tests.support.wire.server import Channel, listening

CAMPAIGNS, ENTRIES = 10_000, 1_000_000
REPEATS = 9
# For required options. Any other is given its first choice, its least value, or a word.
EXAMPLES = {
    "roll dice": "2d6", "move": "plain_roll", "target": "Anna", "character": "Anna",
    "targets": "Anna", "foe": "Бандит", "faith": "druid", "name": "Орда", "amount": "+1",
    "timezone": "Europe/Moscow", "end": 7, "spell": "Entangle",
}  # fmt: skip
# These would end the game that the others are measured in.
LAST = ("foe remove", "foe clear", "gm death", "scene close")


def enlarge(file):
    """Each copy's ids are shifted, so it has a server, channels and people of its own."""
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("CREATE TEMP TABLE copies (n)")
        database.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, CAMPAIGNS)])
        for table in metadata.sorted_tables:
            if table.name not in ("facts", "outbox"):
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
    if column.name in ("due_at", "deadline"):  # The other servers have nothing due.
        return "'2999-01-01 00:00:00.000000'"
    own_key = column.name == "id" and len(column.table.primary_key) == 1
    if own_key or (column.name.endswith("_id") and column.name not in ("character_id", "last_id")):
        return f"{name} + n * 100000"
    return name


def example(command, option):
    kind = {3: str, 4: int, 5: bool}.get(option.type.value)
    named = EXAMPLES.get(f"{command.qualified_name} {option.name}", EXAMPLES.get(option.name))
    if option.choices:
        return option.choices[0].value
    if kind is None or isinstance(named, kind):
        return named if kind else None
    return "word" if kind is str else max(option.min_value or 1, 1)


def cases(gm, player):
    """All but the commands that need a file or a member."""
    leaves = [
        leaf
        for top in COMMANDS
        for leaf in (top.walk_commands() if isinstance(top, app_commands.Group) else [top])
        if isinstance(leaf, app_commands.Command)
    ]
    found = {}
    for leaf in sorted(leaves, key=lambda one: one.qualified_name in LAST):
        name = leaf.qualified_name
        runs = name.split()[0] in ("gm", "foe", "house", "clock", "scene", "campaign", "desk")
        user = gm if runs else player
        for option in (one.name for one in leaf.parameters if one.autocomplete):
            found[f"/{name} {option}:"] = partial(suggest, user, name, option)
        options = {one.name: example(leaf, one) for one in leaf.parameters if one.required}
        options |= {"stat": "deft"} if name == "move" else {}
        if None not in options.values():
            found[f"/{name}"] = partial(slash, user, name, options)
    return found


def suggest(user, name, option, wire, scene):
    return wire.suggest(scene, user, name, option)


def slash(user, name, options, wire, scene):
    return wire.slash(scene, user, name, **options)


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
    with closing(sqlite3.connect(files[0])) as database:
        guild, home, thread, gm, player = database.execute(
            "SELECT guild_id, campaigns.channel_id, thread_id, journal.user_id, characters.user_id"
            " FROM campaigns, scenes, journal, characters ORDER BY journal.id, characters.id"
        ).fetchone()
    async with AsyncExitStack() as stack:
        sides = []
        for file in files:
            wire = await stack.enter_async_context(listening())
            scene = Channel(thread, guild, Channel(home, guild))
            wire.channels |= {home: scene.parent, thread: scene}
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
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as scratch:
        asyncio.run(main(Path(scratch).resolve()))
