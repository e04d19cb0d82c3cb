"""Record what a release offers and stores, by running that release's own code.

To pin a release, check it out beside this tree, and from that checkout run

    PYTHONPATH=<this tree> python -m tests.release.pin <its commit>

`bot`, `rules` and `tests.support` then come from the release, and only this folder from here.
First teach `play.py` whatever the release has learnt to store; a test fails if a kind is missing.
Commit the folder that appears; the tests find it by themselves. A pin is never made again or
edited: it stands for what people have installed.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from pathlib import Path

import bot
import rules
from bot.core.cards.routes import Action, Route
from bot.db.address import url_of
from bot.demo.simulator import simulate
from bot.operations.storage import backups
from tests.release import controls, names, server
from tests.release.kinds import stored_kinds
from tests.release.pinned import FOLDER
from tests.release.play import play
from tests.support.dice import LoadedDice
from tests.support.table import Table


def write_lines(file, lines):
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def write_table(file, table):
    """JSON with a line to each key, so that it diffs well."""
    rows = (
        f"{json.dumps(key)}: {json.dumps(table[key], sort_keys=True, ensure_ascii=False)}"
        for key in sorted(table)
    )
    write_lines(file, ["{", ",\n".join(rows), "}"])


def pin_offered(folder):
    write_lines(folder / "names.txt", names.listing().splitlines())
    write_lines(folder / "kinds.txt", stored_kinds())
    write_lines(folder / "buttons.txt", sorted(str(Route(one, 17, 3, "a:b", 5)) for one in Action))
    for name, describe in controls.TABLES.items():
        write_table(folder / f"{name}.json", describe())


async def pin_stored(folder, scratch):
    url, dice = url_of(scratch / "played.db"), LoadedDice()
    async with simulate(url, dice, message_content=True) as simulator:
        # A test's own simulator starts at the same moment, and would give out the same ids.
        await simulator.env.advance_time(3600)
        table = Table(simulator, dice)
        await table.env.settle()
        cards, files = await play(table)
        write_table(folder / "server.json", server.describe(table, cards))
    await backups.back_up(url, scratch / "backup.db")
    files["database.db"] = (scratch / "backup.db").read_bytes()
    for name, data in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))


def pin(folder):
    folder.mkdir()
    pin_offered(folder)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(pin_stored(folder, Path(scratch)))


if __name__ == "__main__":
    if any(Path(one.__file__).parents[1] != Path.cwd() for one in (bot, rules)):
        sys.exit("Run this from the root of the release's checkout.")
    pin(FOLDER / sys.argv[1])
