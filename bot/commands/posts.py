"""`/say`, `/whisper`, editing posts, and ordinary messages in scenes."""

import contextlib
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature
from bot.commands.dispatch import Host, Interaction, act, form_text, form_values, look
from bot.commands.options import LongProse, Name, suggesting
from bot.commands.reposts import Repost
from bot.messages.exchange import Caller, Ordinary
from bot.messages.table import User
from bot.services import confidences, editing, suggestions, voices
from bot.services.store import AlreadyApplied, Service
from bot.services.work import Work

feature = Feature()


speakers = suggesting(suggestions.speakers)


@feature.command("say")
@app_commands.autocomplete(speaker=speakers)
async def say(
    interaction: Interaction,
    text: LongProse = "",
    speaker: Name | None = None,
    portrait: app_commands.Range[str, 1, 500] = "",
) -> None:
    if text:
        await act(interaction, lambda work: voices.say(work, speaker, text, portrait))
    else:
        await look(interaction, lambda work: voices.form(work, speaker, portrait))


@feature.command("post")
async def latest_post(interaction: Interaction) -> None:
    await look(interaction, editing.latest)


@feature.command("whisper")
@app_commands.autocomplete(to=options.characters)
async def whisper(interaction: Interaction, text: LongProse, to: Name | None = None) -> None:
    await act(interaction, lambda work: confidences.whisper(work, to, text))


@feature.message_menu("edit-post")
async def edit_message(interaction: Interaction, message: discord.Message) -> None:
    await look(interaction, lambda work: editing.edit_form_for_message(work, message.id))


@feature.message_menu("delete-post")
async def delete_message(interaction: Interaction, message: discord.Message) -> None:
    await look(interaction, lambda work: editing.ask_deletion_of_message(work, message.id))


@feature.message_menu("post-or-chatter")
async def mark_message(interaction: Interaction, message: discord.Message) -> None:
    author = None if message.author.bot or message.webhook_id else _author(message)
    ordinary = Ordinary(message.id, author, _words(interaction.client, message), message.created_at)
    await act(interaction, lambda work: voices.toggle_chatter(work, ordinary))


@feature.on(Action.SAY_FORM)
async def say_form(interaction: Interaction, route: Route) -> None:
    who = f"character:{route.record}"
    await look(interaction, lambda work: voices.form(work, who, "", route.version))


@feature.on(Action.SAY)
async def say_from_form(interaction: Interaction, route: Route) -> None:
    words = form_values(interaction)
    who = f"character:{route.record}" if route.record else words.get("name")
    text, portrait = words.get("text", ""), words.get("portrait", "")
    await act(interaction, lambda work: voices.say(work, who, text, portrait, route.version))


@feature.on(Action.EDIT_POST_FORM)
async def edit_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: editing.edit_form(work, route.record))


@feature.on(Action.EDIT_POST)
async def edit_post(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: editing.edit_post(work, route.record, form_text(interaction))
    )


@feature.on(Action.EDIT_ENTRY)
async def edit_entry(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: editing.edit_entry(work, route.record, form_text(interaction))
    )


@feature.on(Action.DELETE_POST_QUESTION)
async def ask_deletion(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: editing.ask_deletion(work, route.record))


@feature.on(Action.DELETE_POST)
async def delete_post(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: editing.delete_post(work, route.record))


@feature.on(Action.WHISPER_FORM)
async def reply_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: confidences.reply_form(work, route.record))


@feature.on(Action.WHISPER)
async def reply(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: confidences.reply(work, route.record, form_text(interaction))
    )


async def hear(host: Host, message: discord.Message) -> None:
    """Most messages on a server are none of ours, so nothing is written until one is."""
    thread, spoken = message.channel, (discord.MessageType.default, discord.MessageType.reply)
    if message.type not in spoken or not isinstance(thread, discord.Thread):
        return
    text = _words(host, message)
    if _may_be_repost(host, message):
        async with host.reposts.turn(thread.id):
            repost = Repost(message.id, message.author.name, text)
            await _credit(host, host.reposts.reposted(thread.id, repost, message.created_at))
    if message.author.bot or message.webhook_id:
        return
    caller = Caller(
        interaction_id=message.id,
        user=_author(message),
        guild_id=thread.guild.id,
        channel_id=thread.id,
        parent_id=thread.parent_id,
        in_private_thread=thread.is_private(),
        language="en",
        at=message.created_at,
    )

    def service(work: Work) -> None:
        voices.hear(work, text, bare=bool(message.stickers) and not text)
        if not host.intents.message_content:
            voices.confess_unreadable(work)

    async with host.reposts.turn(thread.id):
        if await host.store.query(caller, voices.hears):
            host.reposts.written(caller, text)
            await _write(host, caller, service)
            host.upkeep.ring()


async def hear_change(
    host: Host, guild_id: int | None, channel_id: int, message_id: int, text: str | None
) -> None:
    """`text` is None when the message was deleted."""
    thread = host.get_channel(channel_id)
    if guild_id is None or not isinstance(thread, discord.Thread):
        return
    caller = Caller.nobody(guild_id, channel_id, thread.parent_id, discord.utils.utcnow())
    async with host.reposts.turn(channel_id):
        if text is None:  # The repost first, so that its author is never seen to be awaited.
            await _credit(host, host.reposts.deleted(message_id, caller.at))
        if await host.store.query(caller, lambda work: voices.ordinary_post(work, message_id)):
            await host.store.chore(caller, lambda work: voices.hear_change(work, message_id, text))
            host.upkeep.ring()


async def _credit(host: Host, reposts: list[tuple[Caller, Repost]]) -> None:
    for author, repost in reposts:
        service = partial(voices.hear, text=repost.text, speaker=repost.speaker)
        await _write(host, replace(author, interaction_id=repost.id), service)
        host.upkeep.ring()


async def _write(host: Host, caller: Caller, service: Service) -> None:
    def if_still_heard(work: Work) -> None:
        if voices.hears(work):
            service(work)

    with contextlib.suppress(AlreadyApplied):
        for announcement in (await host.store.write(caller, if_still_heard)).announcements:
            await host.courier.post(announcement)


def _may_be_repost(host: Host, message: discord.Message) -> bool:
    """Replies to commands are webhooks' messages too, sent under their application's own id."""
    hook = message.webhook_id
    if hook is None or hook in (message.application_id, host.application_id):
        return False
    return not host.courier.speaks_through(hook)


def _author(message: discord.Message) -> User:
    return User(id=message.author.id, name=message.author.display_name)


def _words(host: discord.Client, message: discord.Message) -> str:
    """Discord shows a bot some messages' words whatever its admin has chosen."""
    return message.content if host.intents.message_content else ""
