"""Ordinary messages in scenes: written, edited, deleted or reposted."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial

import discord

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.pictures.stored import Upload
from bot.campaign.posts.commands.attachments import keep_pictures, pictures_of
from bot.campaign.posts.commands.reposts import Repost, Reposts
from bot.campaign.posts.services import messages
from bot.campaign.scenes.services import whereabouts
from bot.core.cards.drawing import draw_card
from bot.core.cards.markup import paragraphs
from bot.core.cards.speech import Speech
from bot.core.commands.dispatch import Client
from bot.core.exchange import Caller, Reply
from bot.core.services.store import AlreadyApplied, Service
from bot.core.users import User
from bot.delivery import payloads
from bot.delivery.troubles import UNDELIVERED

_PAGE = 100


class Listener(Client):
    @cached_property
    def reposts(self) -> Reposts:
        return Reposts()


async def hear(client: Listener, message: discord.Message, *, late: bool = False) -> None:
    """Most messages on a server are none of ours, so nothing is written until one is."""
    thread, spoken = message.channel, (discord.MessageType.default, discord.MessageType.reply)
    text, in_thread = words_of(client, message), isinstance(thread, discord.Thread)
    if message.type not in spoken or not (message.guild and (in_thread or "[[" in text)):
        return
    if in_thread and not late and _may_be_repost(client, message):
        async with client.reposts.turn(thread.id):
            repost = Repost(message.id, message.author.name, text, pictures_of(client, message))
            await _credit(client, client.reposts.reposted(thread.id, repost, message.created_at))
    if message.author.bot or message.webhook_id:
        return
    caller = Caller(
        interaction_id=message.id,
        user=author_of(message),
        guild_id=message.guild.id,
        channel_id=thread.id,
        parent_id=getattr(thread, "parent_id", None),
        in_private_thread=thread.type is discord.ChannelType.private_thread,
        language="en",
        at=message.created_at,
    )

    def service(work: CampaignWork) -> None:
        messages.hear(work, text, bare=bool(message.stickers) and not text, late=late)
        if not client.intents.message_content:
            messages.confess_unreadable(work)

    pictures = pictures_of(client, message)
    async with client.reposts.turn(thread.id):
        if await client.store.query(caller, messages.hears):
            client.reposts.written(caller, text)
            await _write(client, caller, _if_still_heard(service))
        elif "[[" in text and await client.store.query(caller, messages.in_campaign):
            await _write(client, caller, lambda work: messages.hear_rolls(work, text))
        else:
            return
        client.upkeep.ring()
        if pictures:
            await keep_pictures(client, caller, message.id, pictures)


async def hear_change(
    client: Listener,
    guild_id: int | None,
    channel_id: int,
    message_id: int,
    text: str | None,
    pictures: Sequence[Upload] | None = None,
) -> None:
    """`text` is None when the message was deleted."""
    thread, now = client.get_channel(channel_id), discord.utils.utcnow()
    if guild_id is None or not isinstance(thread, discord.Thread | None):
        return
    async with client.reposts.turn(channel_id):
        # discord.py forgets a thread when it archives.
        caller = await whereabouts.unasked_in(client.store, guild_id, channel_id, now)
        if caller is None:
            return
        if text is None:  # The repost first, so that its author is never seen to be awaited.
            await _credit(client, client.reposts.deleted(message_id, caller.at))
        if await client.store.query(caller, lambda work: messages.ordinary_post(work, message_id)):
            await client.store.chore(
                caller, lambda work: messages.hear_change(work, message_id, text)
            )
            client.upkeep.ring()
            if pictures is not None:
                await keep_pictures(client, caller, message_id, pictures)


async def catch_up(
    client: Listener, caller: Caller, thread: discord.Thread, since: datetime
) -> list[discord.Message]:
    """Hear what was written since then, and what became of the hundred messages before that.

    Returns them all, the newest first.
    """
    newest = await client.store.query(caller, messages.newest_message)
    found, oldest = list[discord.Message](), 0
    async for message in thread.history(limit=None):
        found.append(message)
        if len(found) % _PAGE == 0 and message.created_at < since:
            oldest = message.id
            break
    known = await client.store.query(caller, lambda work: messages.heard_since(work, oldest))
    for message in reversed(found):
        post, text = known.pop(message.id, None), words_of(client, message)
        pictures = pictures_of(client, message)
        if post is None and message.created_at >= since:
            await hear(client, message, late=True)
        elif post and text and message.edited_at and message.edited_at >= since:
            await hear_change(client, caller.guild_id, thread.id, message.id, text, pictures)
        elif post and client.intents.message_content and len(pictures) != len(post.images):
            await keep_pictures(client, caller, message.id, pictures)
    # Without the right to read it nothing comes back, and one heard meanwhile may be missing.
    for message_id in (one for one in known if found and one <= newest):
        await hear_change(client, caller.guild_id, thread.id, message_id, None)
    return found


async def _credit(client: Listener, reposts: list[tuple[Caller, Repost]]) -> None:
    for author, repost in reposts:
        service = partial(messages.hear, text=repost.text, speaker=repost.speaker)
        await _write(client, replace(author, interaction_id=repost.id), _if_still_heard(service))
        client.upkeep.ring()
        if repost.pictures:
            await keep_pictures(client, author, repost.id, repost.pictures)


def _if_still_heard(service: Service) -> Service:
    return lambda work: service(work) if messages.hears(work) else None


async def _write(client: Listener, caller: Caller, service: Service) -> None:
    with contextlib.suppress(AlreadyApplied):
        reply = await client.store.write(caller, service)
        with client.courier.leaving(reply.announcements):
            for announcement in reply.announcements:
                await client.courier.post(announcement)
        if reply.asides:
            await _tell_author(client, caller, reply)


async def _tell_author(client: Listener, caller: Caller, reply: Reply) -> None:
    """Only an interaction can be answered privately, so this is for all to see."""
    t = Speech(reply.table_language, reply.book)
    first, *rest = (draw_card(t, aside) for aside in reply.asides)
    body = paragraphs(first.body, *(one.body for one in rest))
    channel = client.get_partial_messageable(caller.channel_id)
    with contextlib.suppress(*UNDELIVERED):
        for page in replace(first, body=body, notify=(caller.user.id,)).pages():
            await channel.send(**payloads.message(page))


def _may_be_repost(client: Listener, message: discord.Message) -> bool:
    """Replies to commands are webhooks' messages too, sent under their application's own id."""
    hook = message.webhook_id
    if hook is None or hook in (message.application_id, client.application_id):
        return False
    return not client.courier.speaks_through(hook)


def author_of(message: discord.Message) -> User:
    return User(id=message.author.id, name=message.author.display_name)


def words_of(client: discord.Client, message: discord.Message) -> str:
    """Discord shows a bot some messages' words whatever its admin has chosen."""
    return message.content if client.intents.message_content else ""
