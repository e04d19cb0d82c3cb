"""SQLite has one writer at a time, and a commit waits for the disk. So writers share commits.

Each takes its turn in the open transaction, under a savepoint of its own. None returns until the
transaction is on the disk, so nothing is shown that a power cut could take back.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiosqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.db.address import UnusableDatabase

# The first of them waits for the last. In a burst, a larger share would only delay every reply.
MOST_IN_A_COMMIT = 32


class _Batch:
    def __init__(self, connection: AsyncConnection, driver: aiosqlite.Connection) -> None:
        self.connection = connection
        self._driver = driver

    def require_intact(self) -> None:
        """On a full disk SQLite may roll back the whole transaction, with everybody's work."""
        if self.connection.invalidated or not self._driver.in_transaction:
            raise UnusableDatabase("SQLite gave up a transaction. Check that the disk is not full.")


class SharedCommits:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._places = asyncio.Semaphore(MOST_IN_A_COMMIT)
        self._turn = asyncio.Lock()
        self._open: tuple[_Batch, asyncio.Task[None]] | None = None

    @asynccontextmanager
    async def join(self) -> AsyncIterator[AsyncConnection]:
        async with self._places:
            async with self._turn:
                batch, commit = self._open or await self._begin()
                batch.require_intact()
                try:
                    yield batch.connection
                except Exception:
                    batch.require_intact()
                    raise
            await asyncio.shield(commit)

    async def finish(self) -> None:
        async with self._turn:
            commits = [self._open[1]] if self._open else []
        await asyncio.gather(*commits, return_exceptions=True)

    async def _begin(self) -> tuple[_Batch, asyncio.Task[None]]:
        connection = await self._engine.connect()
        try:
            await connection.begin()
            driver = (await connection.get_raw_connection()).driver_connection
        except BaseException:
            await connection.close()
            raise
        assert driver is not None
        batch = _Batch(connection, driver)
        commit = asyncio.create_task(self._commit(batch))
        # Its failure is the writers' to report, and all of them may have left with refusals.
        commit.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._open = batch, commit
        return self._open

    async def _commit(self, batch: _Batch) -> None:
        """It queues like a writer, so it serves all who were waiting and delays nobody."""
        async with self._turn:
            self._open = None
            try:
                batch.require_intact()
                await batch.connection.commit()
            finally:
                await batch.connection.close()
