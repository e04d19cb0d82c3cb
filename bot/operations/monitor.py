"""`/health` and Prometheus's `/metrics`, for an admin who has set MONITOR_PORT."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import discord
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.app.client import Kolmogorov
from bot.db.address import UnusableDatabase
from bot.operations.schedule import last_backup
from bot.settings import BadSettings, Settings

_DATABASE_SECONDS = 3


@contextlib.asynccontextmanager
async def listening(client: Kolmogorov, settings: Settings) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        parts = await _examine(client)
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def figures(_: web.Request) -> web.Response:
        for part, working in (await _examine(client)).items():
            metrics.HEALTHY.labels(part).set(working)
        metrics.SERVERS.set(len(client.guilds))
        metrics.LAST_BACKUP.set(last_backup(settings))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.monitor_host, settings.monitor_port).start()
        except OSError as error:
            raise BadSettings(port_fault(settings, error)) from error
        yield
    finally:
        await runner.cleanup()


def port_fault(settings: Settings, error: OSError) -> str:
    where = f"{settings.monitor_host}:{settings.monitor_port}"
    return f"Cannot listen on {where}: {error.strerror}. Change MONITOR_HOST or MONITOR_PORT."


async def _examine(client: Kolmogorov) -> dict[str, bool]:
    answers = False
    with contextlib.suppress(UnusableDatabase, TimeoutError):
        async with asyncio.timeout(_DATABASE_SECONDS):
            for state, count in (await client.store.outbox.count()).items():
                metrics.OUTBOX.labels(state).set(count)
            if not client.store.database.accepts_writes:  # A full disk can still be read.
                await client.store.remember("probe", discord.utils.utcnow().isoformat())
            answers = True
    connected = client.is_ready() and not any(one.is_closed() for one in client.shards.values())
    return {"discord": connected, "database": answers}
