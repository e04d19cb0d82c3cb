"""Record what a release offers and stores, by running that release's own code.

To pin a release, check it out beside this tree, and from that checkout run

    PYTHONPATH=<this tree> python -m tests.release.pin <its commit>

`bot`, `rules` and `tests.support` then come from the release, and only this folder from here.
Commit the folder that appears; the tests find it by themselves. A pin is never made again or
edited: it stands for what people have installed.
"""

import json
import sys
from pathlib import Path

import bot
import rules
from bot.cards.routes import Action, Route
from tests.release import controls, names
from tests.release.kinds import stored_kinds
from tests.release.pinned import FOLDER


def write_lines(file, lines):
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def write_table(file, table):
    """JSON with a line to each key, so that it diffs well."""
    rows = (
        f"{json.dumps(key)}: {json.dumps(table[key], sort_keys=True, ensure_ascii=False)}"
        for key in sorted(table)
    )
    write_lines(file, ["{", ",\n".join(rows), "}"])


def pin(folder):
    folder.mkdir()
    write_lines(folder / "names.txt", names.listing().splitlines())
    write_lines(folder / "kinds.txt", stored_kinds())
    write_lines(folder / "buttons.txt", sorted(str(Route(one, 17, 3, "a:b", 5)) for one in Action))
    for name, describe in controls.TABLES.items():
        write_table(folder / f"{name}.json", describe())


if __name__ == "__main__":
    if any(Path(one.__file__).parents[1] != Path.cwd() for one in (bot, rules)):
        sys.exit("Run this from the root of the release's checkout.")
    pin(FOLDER / sys.argv[1])
