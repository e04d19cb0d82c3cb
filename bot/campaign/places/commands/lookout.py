"""Asking Discord what has become of a campaign's channel and threads."""

import logging
from dataclasses import replace
from datetime import datetime, timedelta

import discord

from bot.campaign.places.services import losses, sightings
from bot.campaign.places.services.sightings import Sighting
from bot.campaign.posts.commands import listening
from bot.campaign.posts.commands.listening import Listener
from bot.campaign.scenes.commands import sounding
from bot.campaign.scenes.services import whereabouts
from bot.campaign.scenes.stored.board import Obstacle
from bot.core.exchange import Caller
from bot.core.services.hooks import Chore, Job
from bot.delivery.chores import pace
from bot.delivery.troubles import UNDELIVERED

log = logging.getLogger(__name__)


async def look_at(client: Listener, caller: Caller) -> None:
    """Read what was missed in a scene's thread, and note whatever keeps its round from running."""
    if caller.channel_id < 0:  # An undoing has reopened a scene whose thread is gone.
        return await _do(client, caller, losses.lose)
    since, seen = await client.store.query(caller, sightings.unread_since), Sighting()
    try:
        if since:
            seen = await _read(client, caller, since)
    except discord.NotFound:
        return await _lose(client, caller)
    except discord.Forbidden:
        seen = Sighting("shut_out")
    except (*UNDELIVERED, discord.ClientException) as error:  # Its server may be unavailable.
        log.warning("Thread %s could not be looked at: %r", caller.channel_id, error)
        return await _do(client, caller, sightings.put_off)
    return await _do(client, caller, lambda work: sightings.note(work, seen))


async def changed(client: Listener, guild_id: int, channel_id: int) -> None:
    """A thread has been archived, locked or the like, or a channel has refused a letter."""
    if channel_id < 0 or (caller := await _caller(client, guild_id, channel_id)) is None:
        return
    if await client.store.query(caller, sightings.is_tended):
        await _do(client, caller, sightings.suspect)
        client.upkeep.ring()
    elif await _is_gone(client, channel_id):
        await _lose(client, caller)


async def deleted(client: Listener, guild_id: int, channel_id: int) -> None:
    if caller := await _caller(client, guild_id, channel_id):
        await _note_loss(client, caller)


async def count_homes(client: Listener) -> None:
    """Find the channels that were deleted while the bot was down."""
    homes = await losses.homes(client.store)
    unseen = (pair for pair in homes if client.get_channel(pair[1]) is None)
    for count, (guild_id, home_id) in enumerate(unseen, 1):
        guild = client.get_guild(guild_id)
        if guild and not guild.unavailable:
            await changed(client, guild_id, home_id)
            await pace(count)


async def _read(client: Listener, caller: Caller, since: datetime) -> Sighting:
    thread = client.get_channel(caller.channel_id) or await client.fetch_channel(caller.channel_id)
    assert isinstance(thread, discord.Thread)
    if thread.guild.unavailable or thread.guild.me is None:
        raise discord.ClientException("its server is unavailable")
    may = thread.permissions_for(thread.guild.me)
    readable = may.read_message_history and await _catch_up(client, caller, thread, since)
    obstacles: dict[Obstacle, bool] = {
        "shut_out": not may.view_channel,
        "locked": thread.locked,
        "muted": not (may.send_messages_in_threads and may.embed_links),
    }
    last, patience = thread.last_message_id, timedelta(minutes=thread.auto_archive_duration)
    return Sighting(
        obstacle=next((name for name, holds in obstacles.items() if holds), None),
        readable=readable,
        last_message=(last, discord.utils.snowflake_time(last)) if last else None,
        quiet_since=thread.archive_timestamp - patience if thread.archived else None,
    )


async def _catch_up(
    client: Listener, caller: Caller, thread: discord.Thread, since: datetime
) -> bool:
    """False for a refusal that waiting will not mend, since that must not stop the board."""
    try:
        found = await listening.catch_up(client, caller, thread, since)
    except discord.HTTPException as error:
        if error.status in (403, 404, 429) or error.status >= 500:
            raise
        return False
    if found and found[0].created_at >= since and not thread.archived:
        await sounding.look_for_board(client, caller, found)
    return True


async def _lose(client: Listener, caller: Caller) -> None:
    """A thread may have gone with its channel."""
    parent_id = caller.parent_id or caller.channel_id
    if parent_id != caller.channel_id and await _is_gone(client, parent_id):
        caller = replace(caller, channel_id=parent_id)
    await _note_loss(client, caller)


async def _note_loss(client: Listener, caller: Caller) -> None:
    await _do(client, caller, losses.lose)
    await client.store.in_steps(caller, losses.lose_closed)


async def _is_gone(client: Listener, channel_id: int) -> bool:
    """Only Discord's plain word counts: an archived thread is in no cache either."""
    try:
        if client.get_channel(channel_id) is None:
            await client.fetch_channel(channel_id)
    except UNDELIVERED as error:
        return isinstance(error, discord.NotFound)
    return False


async def _caller(client: Listener, guild_id: int, channel_id: int) -> Caller | None:
    return await whereabouts.unasked_in(client.store, guild_id, channel_id, discord.utils.utcnow())


async def _do(client: Listener, caller: Caller, job: Job) -> None:
    await client.chores.do(Chore(caller, job, sightings.put_off))
