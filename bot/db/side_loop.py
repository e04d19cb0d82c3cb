"""A second event loop, in a thread of its own."""

import asyncio
from collections.abc import Coroutine
from contextvars import Context
from threading import Thread
from typing import Any, TypeVar

from bot import logs

T = TypeVar("T")


class SideLoop:
    """It starts on first use, and again if it is used after closing."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._running: tuple[asyncio.AbstractEventLoop, Thread] | None = None

    async def run(self, job: Coroutine[Any, Any, T]) -> T:
        """Of its caller's context, the job is given only the interaction's id, for the log."""
        if self._running is None:
            loop = asyncio.new_event_loop()
            self._running = loop, Thread(target=loop.run_forever, name=self._name, daemon=True)
            self._running[1].start()
        context = Context()  # The rest may belong to the caller's loop, as a simulated clock does.
        context.run(logs.interaction_id.set, logs.interaction_id.get())
        sent = context.run(asyncio.run_coroutine_threadsafe, job, self._running[0])
        result: T = await asyncio.wrap_future(sent)
        return result

    async def close(self) -> None:
        if self._running:
            (loop, thread), self._running = self._running, None
            loop.call_soon_threadsafe(loop.stop)
            await asyncio.to_thread(thread.join)
            loop.close()
