"""The solver in a process of its own. In a thread it would hold the GIL against every command."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from rules.teleport import solver
from rules.teleport.solver import Solution
from rules.teleport.station import State


async def solve(position: State) -> Solution | None:
    try:
        return await asyncio.wrap_future(_pool().submit(solver.solve, position))
    except BrokenProcessPool:  # Something has killed the worker since the last time.
        _pool.cache_clear()
        return await asyncio.wrap_future(_pool().submit(solver.solve, position))


@cache
def _pool() -> ProcessPoolExecutor:
    # A fork would copy the locks of the database's threads in whatever state they were.
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, spawn, initializer=_depend_on_parent)


def _depend_on_parent() -> None:
    """Leave Ctrl-C to the bot, and end with it even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
