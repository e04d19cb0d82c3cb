"""One run of the bot, from claiming its database to a clean stop."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

from bot.app.client import Kolmogorov
from bot.db.address import UnusableDatabase
from bot.db.claims import Claim, InUse, claimed
from bot.db.progress import Progress
from bot.delivery import dice_faces
from bot.operations import memory, portal, schedule
from bot.operations.logins import SparingClient
from bot.operations.storage import migrate, writability
from bot.settings import BadSettings, Settings

log = logging.getLogger(__name__)

WATCH_SECONDS = 5.0
LOOK_AROUND_SECONDS = 60.0


async def serve(settings: Settings, say: Callable[[str], None], progress: Progress) -> None:
    memory.share_heap()
    url = settings.database_url
    await writability.require(url)
    done = await migrate.upgrade(url, settings.backup_dir, progress)
    if done.backup:
        log.info("Upgraded the database; the old one is kept as %s", done.backup)
    async with claimed(url, settings.shards) as claim:
        await _check_portal(settings)
        while await _play(settings, claim, say):
            log.warning("The session is lost, and logins are scarce; starting over")


async def _check_portal(settings: Settings) -> None:
    """Before any login, so that a supervisor may restart the bot for ever and spend none."""
    async with portal.signed_in(settings) as client:
        application = portal.application_of(client)
    if portal.lacks_intent(application, settings):
        raise BadSettings(portal.INTENT_OFF)
    for fault in portal.faults(application):
        log.warning("%s", fault)


async def _play(settings: Settings, claim: Claim, say: Callable[[str], None]) -> bool:
    """One client's life. True if it has ended only for want of logins."""
    shards = settings.shards
    client = SparingClient(
        settings.database_url,
        message_content=settings.message_content,
        user_rate=settings.user_rate,
        shard_count=settings.shard_count,
        shards=shards,
    )
    async with client, AsyncExitStack() as stack:
        if settings.monitor_port:
            from bot.operations import monitor  # Imported late: its web server takes memory.

            await stack.enter_async_context(monitor.listening(client, settings))
        await client.login(settings.discord_token.get_secret_value())
        await dice_faces.install(client, upload=shards.lead)
        say(f"Invite the bot to a server: {client.invite_link}")
        memory.calm_collector()
        duties = [client.connect_sparingly(), client.short_of_logins.wait(), _keep(claim)]
        duties += [] if shards.are_all else [_look_around(client)]
        duties += [schedule.back_up(settings)] if shards.lead and settings.backup_hours else []
        running = [asyncio.create_task(duty) for duty in duties]
        try:
            ended, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for task in running:
                task.cancel()
            if not client.is_closed():  # In mid-login, discord.py ignores being cancelled.
                await client.close()
            await asyncio.wait(running)
    return client.short_of_logins.is_set()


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
