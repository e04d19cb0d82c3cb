"""Making sure that no two processes answer for the same server.

On SQLite that is a lock on a file beside the database, and on PostgreSQL an advisory lock for each
shard. The system frees either when its process dies, so none is ever left over.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.address import UnusableDatabase, explained, file_of, name_of
from bot.db.engine import server_engine
from bot.shards import EVERY_SERVER, Shards

# Two families of advisory locks; the numbers only have to be ours.
_SHARD, _SHARD_COUNT = 0x4B6F6C01, 0x4B6F6C02
_OTHER_COUNTS = text(
    "SELECT count(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database"
    " WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2"
    " AND classid = :family AND objid <> :count"
)
# So that the server notices within a minute if our machine vanishes, and frees the shards.
_KEEP_ALIVE = {"tcp_keepalives_idle": 30, "tcp_keepalives_interval": 10, "tcp_keepalives_count": 3}


class InUse(UnusableDatabase):
    def __init__(self, url: str, what: str = "", remedy: str = "Stop it first.") -> None:
        super().__init__(f"Another Kolmogorov is using {what}the database {name_of(url)}. {remedy}")


class FileClaim:
    def __init__(self, url: str, file: Path) -> None:
        self._url, self._file = url, file.resolve()
        self._lock = FileLock(f"{self._file}.lock")

    async def renew(self) -> None:
        if self._lock.is_locked:
            return
        with explained(self._url):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise InUse(self._url) from None

    async def release(self) -> None:
        self._lock.release()


class ShardClaim:
    def __init__(self, url: str, shards: Shards) -> None:
        self._url, self._shards = url, shards
        self._engine = server_engine(url).execution_options(isolation_level="AUTOCOMMIT")
        self._connection: AsyncConnection | None = None

    async def renew(self) -> None:
        """The locks last as long as their connection, so a restart of the server drops them."""
        if self._connection:
            with contextlib.suppress(UnusableDatabase), explained(self._url):
                await self._connection.execute(select(1))
                return
            await self.release()
        try:
            with explained(self._url):
                self._connection = await self._engine.connect()
                await self._take(self._connection)
        except UnusableDatabase:
            await self.release()
            raise

    async def release(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            # Closing would free them too, but a moment after it has returned.
            with contextlib.suppress(UnusableDatabase), explained(self._url):
                if not connection.invalidated:
                    await connection.execute(select(func.pg_advisory_unlock_all()))
            await connection.close()
        await self._engine.dispose()

    async def _take(self, connection: AsyncConnection) -> None:
        count = self._shards.count
        for name, seconds in _KEEP_ALIVE.items():
            await connection.execute(text(f"SET {name} = {seconds}"))
        await connection.execute(select(func.pg_advisory_lock_shared(_SHARD_COUNT, count)))
        if await connection.scalar(_OTHER_COUNTS, {"family": _SHARD_COUNT, "count": count}):
            remedy = "Stop it first" + (", or give both one SHARD_COUNT." if count > 1 else ".")
            raise InUse(self._url, remedy=remedy)
        for shard in self._shards.ids:
            if not await connection.scalar(select(func.pg_try_advisory_lock(_SHARD, shard))):
                raise InUse(self._url, f"shard {shard} of " if count > 1 else "")


Claim = FileClaim | ShardClaim


@contextlib.asynccontextmanager
async def claimed(url: str, shards: Shards = EVERY_SERVER) -> AsyncIterator[Claim]:
    """Hold the shards, or raise `InUse`. Holding every server keeps all other processes out."""
    file = file_of(url)
    if file and not shards.are_all:
        raise UnusableDatabase("SHARD_IDS needs PostgreSQL: a SQLite file serves one process.")
    claim = FileClaim(url, file) if file else ShardClaim(url, shards)
    await claim.renew()
    try:
        yield claim
    finally:
        await asyncio.shield(claim.release())
