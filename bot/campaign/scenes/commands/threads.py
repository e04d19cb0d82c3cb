"""Making a scene's thread, and letting people into it."""

import logging
from typing import Final

import discord

from bot.core.commands.dispatch import Interaction, respond
from bot.core.exchange import Caller, Reply
from bot.core.letters import EntryLetter
from bot.core.services.store import Service
from bot.delivery.courier import UNDELIVERED
from bot.delivery.threads import admit
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)
_WEEK: Final = 10080  # In minutes: the longest that Discord leaves a quiet thread open.


async def act_and_admit(interaction: Interaction, service: Service) -> None:
    """Whoever the result calls into a private thread is let in before they are pinged."""
    client = interaction.client

    async def job(caller: Caller) -> Reply:
        reply = await client.store.write(caller, service)
        for one in reply.announcements:
            if isinstance(one.letter, EntryLetter):
                await admit(client, one.channel_id, one.letter.entry.event.notify)
        return reply

    await respond(interaction, job)


async def new_thread(
    interaction: Interaction, title: str, *, private: bool, channel: object = None
) -> discord.Thread:
    """In the caller's channel, unless another is given."""
    channel, kinds = channel or interaction.channel, discord.ChannelType
    if not isinstance(channel, discord.TextChannel | discord.ForumChannel):
        raise Refusal("no-threads-here")
    name = title.strip()
    try:
        if isinstance(channel, discord.ForumChannel):  # A post cannot begin empty.
            return (
                await channel.create_thread(name=name, content="🎬", auto_archive_duration=_WEEK)
            ).thread
        public = kinds.news_thread if channel.is_news() else kinds.public_thread
        kind = kinds.private_thread if private else public
        thread = await channel.create_thread(name=name, type=kind, auto_archive_duration=_WEEK)
        if private:
            await thread.add_user(interaction.user)
    except discord.Forbidden:
        raise Refusal("thread-forbidden", private=int(private)) from None
    except UNDELIVERED as error:
        log.warning("Interaction %s made no thread: %r", interaction.id, error)
        raise Refusal("thread-failed") from None
    return thread
