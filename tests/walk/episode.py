"""One walk from an empty database, with the checks after each of its steps."""

import asyncio
import tempfile
import time
import traceback
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.walk.checks.answers import Answers
from tests.walk.checks.awaited import Awaited
from tests.walk.checks.bounds import Bounds
from tests.walk.checks.entries import Entries
from tests.walk.checks.erasure import Erasure
from tests.walk.checks.secrecy import Secrecy
from tests.walk.checks.undoing import Undoing
from tests.walk.checks.vocabulary import Vocabulary
from tests.walk.fault import Fault
from tests.walk.games import GAMES
from tests.walk.steps import Table
from tests.walk.world import Step, new_world

CHECKS = (Answers, Secrecy, Erasure, Awaited, Entries, Bounds, Undoing, Vocabulary)
LENGTH = 300

# Where there is one, since every commit waits for the disk.
_MEMORY = next(filter(Path.is_dir, [Path("/dev/shm")]), None)


class Walk:
    def __init__(self, world, checks):
        self.world = world
        self._checks = [check(world) for check in checks]

    async def take(self, step):
        """Await a step, and then check what it has left."""
        self.world.steps.append(Step())
        result = await step
        for check in self._checks:
            await check.check()
        return result


@dataclass
class Outcome:
    seed: int
    game: str | None = None
    story: list = field(default_factory=list)
    """The lines of each step."""
    counts: Counter = field(default_factory=Counter)
    seconds: float = 0
    """Of the processor's time."""
    gist: str = ""
    """Of the fault that ended it, if one did."""
    detail: str = ""


@asynccontextmanager
async def walking(seed, empty_database, checks=CHECKS, game=None):
    with tempfile.TemporaryDirectory(dir=_MEMORY) as folder:
        async with new_world(seed, empty_database, Path(folder), GAMES.get(game)) as world:
            yield Walk(world, checks)


async def play(seed, length, empty_database, checks=CHECKS, game=None):
    """It ends at the first fault. A shorter walk with the same seed is the start of a longer."""
    outcome, began = Outcome(seed, game), time.process_time()
    async with walking(seed, empty_database, checks, game) as walk:
        table = Table(walk.world)
        try:
            for _ in range(length):
                try:
                    await walk.take(table.take_step())
                finally:
                    _note(outcome, walk.world)
        except Fault as fault:
            outcome.gist, outcome.detail = fault.gist, fault.detail
        except Exception as error:  # noqa: BLE001 - a view that a check reads may break too
            place = traceback.extract_tb(error.__traceback__)[-1].name
            outcome.gist = f"{type(error).__name__} in {place}"
            outcome.detail = traceback.format_exc(limit=-8)
    outcome.seconds = time.process_time() - began
    return outcome


def play_alone(*arguments):
    """For a process of its own."""
    return asyncio.run(play(*arguments))


def _note(outcome, world):
    step, counts = world.step, outcome.counts
    deeds = [deed for deed in step.deeds if not deed.name.startswith("suggest")]
    ours = {deed.result._interaction.id for deed in deeds if deed.result}
    entries = [
        entry
        for write in world.tape.writes[-len(deeds) - 1 :]
        if write.caller.interaction_id in ours
        for entry in write.entries
    ]
    made = ", ".join(f"#{entry.number} {entry.kind}" for entry in entries)
    outcome.story.append([*map(str, deeds), *step.notes, *([f"=> {made}"] if made else [])])
    counts["steps", "refused" if deeds and deeds[-1].refusal else "done"] += 1
    for deed in step.deeds:
        counts[deed.name, "refused" if deed.refusal else "done"] += 1
        counts.update([(f"refusal {deed.refusal}", "done")] if deed.refusal else [])
    counts.update((f"entry {entry.kind}", "done") for entry in entries)
    counts.update((f"undo {note}", "done") for note in step.notes if note.endswith("replayed"))
