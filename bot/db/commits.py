"""SQLite has one writer at a time, and a commit waits for the disk. So writers share commits.

Each takes its turn in the open transaction, under a savepoint of its own. None returns until the
transaction is on the disk, so nothing is shown that a power cut could take back.

A whole transaction runs in the writers' thread: a trip there for each statement costs four times as
much.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from bot.db.address import UnusableDatabase
from bot.db.file_connection import FileConnection
from bot.db.sqlite import BEGIN_WRITING

T = TypeVar("T")

# The first of them waits for the last. In a burst, a larger share would only delay every reply.
MOST_IN_A_COMMIT = 32


@dataclass
class _Writer(Generic[T]):
    job: Callable[[Connection], T]
    context: Context = field(default_factory=copy_context)
    """It holds the interaction's id, for the log."""
    answer: asyncio.Future[T] = field(default_factory=asyncio.Future)
    result: T = field(init=False)
    error: Exception | None = None

    def tell(self, failure: Exception | None) -> None:
        if self.answer.cancelled():
            return
        if error := failure or self.error:
            self.answer.set_exception(error)
        else:
            self.answer.set_result(self.result)


class SharedCommits:
    def __init__(self, line: FileConnection) -> None:
        self._file = line
        self._waiting: deque[_Writer[Any]] = deque()
        self._serving: asyncio.Task[None] | None = None
        # Its own, so that no commit queues behind a picture.
        self._thread = ThreadPoolExecutor(1, "commits")

    async def join(self, job: Callable[[Connection], T], *, lengthy: bool = False) -> T:
        """A `lengthy` job takes its turn like any other."""
        self._waiting.append(writer := _Writer(job))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await writer.answer

    async def close(self) -> None:
        while self._serving and not self._serving.done():
            await asyncio.wait([self._serving])
        await asyncio.get_running_loop().run_in_executor(self._thread, self._file.close)

    async def _serve(self) -> None:
        while self._waiting:
            count = min(len(self._waiting), MOST_IN_A_COMMIT)
            writers, failure = [self._waiting.popleft() for _ in range(count)], None
            try:
                loop = asyncio.get_running_loop()
                await loop.run_in_executor(self._thread, self._transact, writers)
            except Exception as error:  # noqa: BLE001 - each writer raises it
                failure = error
            for writer in writers:
                writer.tell(failure)

    def _transact(self, writers: list[_Writer[Any]]) -> None:
        self._file.driver.execute(BEGIN_WRITING)
        try:
            for writer in (one for one in writers if not one.answer.cancelled()):
                self._take_turn(writer)
            self._file.driver.commit()
        finally:
            self._file.abandon()

    def _take_turn(self, writer: _Writer[Any]) -> None:
        driver = self._file.driver
        driver.execute("SAVEPOINT turn")
        try:
            writer.result = writer.context.run(writer.job, self._file.connection)
        except Exception as error:
            if not driver.in_transaction:  # On a full disk it may drop everybody's work.
                line = "SQLite gave up a transaction. Check that the disk is not full."
                raise UnusableDatabase(line) from error
            writer.error = error
            driver.execute("ROLLBACK TO turn")
        driver.execute("RELEASE turn")
