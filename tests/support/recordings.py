"""Games and buildings recorded from Teleport's original program."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "rules" / "teleport" / "recordings"


def recorded(name):
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]
