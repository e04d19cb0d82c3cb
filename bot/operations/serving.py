"""One run of the bot, from claiming its database to a clean stop."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

from bot.app.client import Kolmogorov
from bot.db.address import UnusableDatabase
from bot.db.claims import Claim, InUse, claimed
from bot.db.progress import Progress
from bot.operations import monitor, schedule
from bot.operations.storage import migrate
from bot.settings import Settings

log = logging.getLogger(__name__)

WATCH_SECONDS = 5.0
LOOK_AROUND_SECONDS = 60.0


async def serve(settings: Settings, say: Callable[[str], None], progress: Progress) -> None:
    url, shards = settings.database_url, settings.shards
    done = await migrate.upgrade(url, settings.backup_dir, progress)
    if done.backup:
        log.info("Upgraded the database; the old one is kept as %s", done.backup)
    async with AsyncExitStack() as stack:
        claim = await stack.enter_async_context(claimed(url, shards))
        client = Kolmogorov(
            url,
            message_content=settings.message_content,
            user_rate=settings.user_rate,
            shard_count=settings.shard_count,
            shards=shards,
        )
        await stack.enter_async_context(client)
        if settings.monitor_port:
            await stack.enter_async_context(monitor.listening(client, settings))
        await client.login(settings.discord_token.get_secret_value())
        say(f"Invite the bot to a server: {client.invite_link}")
        _calm_collector()
        await _spare_logins(client)
        duties = [client.connect(), _keep(claim)]
        duties += [] if shards.are_all else [_look_around(client)]
        duties += [schedule.back_up(settings)] if shards.lead and settings.backup_hours else []
        running = [asyncio.create_task(duty) for duty in duties]
        try:
            ended, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for task in running:
                task.cancel()
            await asyncio.wait(running)


def _calm_collector() -> None:
    """Python's own settings spend a tenth of a move searching for garbage."""
    gc.collect()
    gc.freeze()  # What is loaded by now lasts for good.
    gc.collect()  # Python spaces out full searches by the size of the last one.
    # Seldom, so that most interactions have ended by then; but deep, since each ends as a cycle.
    gc.set_threshold(8000, 0, 0)


async def _spare_logins(client: Kolmogorov) -> None:
    """Discord resets the token of a bot that uses up its day's logins, as a crash loop would."""
    limits = await client.fetch_session_start_limits()
    if limits.remaining < limits.total / 10:
        starts_left = limits.remaining // len(client.shard_ids or range(client.shard_count or 1))
        seconds = limits.reset_after / 1000 / (starts_left + 1)
        log.warning("Only %s logins are left today; waiting %.0f s", limits.remaining, seconds)
        await asyncio.sleep(seconds)


async def _keep(claim: Claim) -> None:
    """Raises if another process took our shards while the database was away."""
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        try:
            await claim.renew()
        except InUse:
            raise
        except UnusableDatabase as error:
            log.warning("%s", error)


async def _look_around(client: Kolmogorov) -> None:
    """Another process can leave work on our servers, as when a person erases their data."""
    while True:
        await asyncio.sleep(LOOK_AROUND_SECONDS)
        client.courier.wake()
        client.upkeep.ring()
