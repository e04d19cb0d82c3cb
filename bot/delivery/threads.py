"""Keeping a scene's thread open, and its cast inside it."""

import logging
from collections.abc import Iterable

import discord

log = logging.getLogger(__name__)


async def reopen(client: discord.Client, thread_id: int) -> None:
    """Unless a moderator has locked it."""
    thread = await client.fetch_channel(thread_id)
    if isinstance(thread, discord.Thread) and thread.archived and not thread.locked:
        await thread.edit(archived=False)


async def admit(client: discord.Client, thread_id: int, users: Iterable[int]) -> None:
    thread = client.get_channel(thread_id)
    if not (isinstance(thread, discord.Thread) and thread.is_private()):
        return
    for user in users:
        try:
            await thread.add_user(discord.Object(user))
        except discord.HTTPException as error:  # They may have left the server.
            log.warning("User %s was not let into thread %s: %r", user, thread_id, error)
