"""A second event loop, in a thread of its own."""

import asyncio
from collections.abc import Coroutine
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class SideLoop:
    """It starts on first use, and again if it is used after closing."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._running: tuple[asyncio.AbstractEventLoop, Thread] | None = None

    async def run(self, job: Coroutine[Any, Any, T]) -> T:
        """The job keeps its caller's context, and with it the interaction's id in the log."""
        if self._running is None:
            loop = asyncio.new_event_loop()
            self._running = loop, Thread(target=loop.run_forever, name=self._name, daemon=True)
            self._running[1].start()
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(job, self._running[0]))

    async def close(self) -> None:
        if self._running:
            (loop, thread), self._running = self._running, None
            loop.call_soon_threadsafe(loop.stop)
            await asyncio.to_thread(thread.join)
            loop.close()
