"""SQLite has one writer at a time, and a commit waits for the disk. So writers share commits.

Each takes its turn in the open transaction, under a savepoint of its own. None returns until the
transaction is on the disk, so nothing is shown that a power cut could take back.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from bot.db.address import UnusableDatabase
from bot.db.line import Line
from bot.db.sqlite import BEGIN_WRITING

T = TypeVar("T")

# The first of them waits for the last. In a burst, a larger share would only delay every reply.
MOST_IN_A_COMMIT = 32


@dataclass
class _Writer(Generic[T]):
    job: Callable[[Connection], T]
    lengthy: bool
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
    def __init__(self, line: Line) -> None:
        self._line = line
        self._waiting: deque[_Writer[Any]] = deque()
        self._serving: asyncio.Task[None] | None = None
        # Its own, so that no commit queues behind a picture.
        self._thread = ThreadPoolExecutor(1, "commits")

    async def join(self, job: Callable[[Connection], T], *, lengthy: bool) -> T:
        self._waiting.append(writer := _Writer(job, lengthy))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await writer.answer

    async def close(self) -> None:
        while self._serving and not self._serving.done():
            await asyncio.wait([self._serving])
        self._line.close()

    async def _serve(self) -> None:
        while self._waiting:
            count = min(len(self._waiting), MOST_IN_A_COMMIT)
            writers, failure = [self._waiting.popleft() for _ in range(count)], None
            try:
                await self._transact(writers)
            except Exception as error:  # noqa: BLE001 - each writer raises it
                failure = error
            for writer in writers:
                writer.tell(failure)

    async def _transact(self, writers: list[_Writer[Any]]) -> None:
        """Only what is slow goes to the thread: another program's lock, a lengthy job, the disk."""
        aside = partial(asyncio.get_running_loop().run_in_executor, self._thread)
        await aside(self._line.driver.execute, BEGIN_WRITING)
        try:
            for writer in (one for one in writers if not one.answer.cancelled()):
                if writer.lengthy:
                    await aside(self._take_turn, writer)
                else:
                    self._take_turn(writer)
                    await asyncio.sleep(0)
        except Exception:  # Not if cancelled: a job in the thread would go on outside it.
            self._line.abandon()
            raise
        await aside(self._commit)

    def _take_turn(self, writer: _Writer[Any]) -> None:
        driver = self._line.driver
        driver.execute("SAVEPOINT turn")
        try:
            writer.result = writer.job(self._line.connection)
        except Exception as error:
            if not driver.in_transaction:  # On a full disk it may drop everybody's work.
                line = "SQLite gave up a transaction. Check that the disk is not full."
                raise UnusableDatabase(line) from error
            writer.error = error
            driver.execute("ROLLBACK TO turn")
        driver.execute("RELEASE turn")

    def _commit(self) -> None:
        try:
            self._line.driver.commit()
        finally:
            self._line.abandon()
