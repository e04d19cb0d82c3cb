"""`/say`, `/whisper`, editing posts, and ordinary messages in scenes."""

import contextlib

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature
from bot.commands.dispatch import Host, Interaction, act, form_text, form_values, look
from bot.commands.options import LongProse, Name, suggesting
from bot.messages.exchange import Caller
from bot.messages.table import User
from bot.services import confidences, editing, suggestions, voices
from bot.services.store import AlreadyApplied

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
    if message.author.bot or message.webhook_id or message.type not in spoken:
        return
    if not isinstance(thread, discord.Thread):
        return
    caller = Caller(
        interaction_id=message.id,
        user=User(id=message.author.id, name=message.author.display_name),
        guild_id=thread.guild.id,
        channel_id=thread.id,
        parent_id=thread.parent_id,
        in_private_thread=thread.is_private(),
        language="en",
        at=message.created_at,
    )
    # Discord shows a bot the words that mention it, whatever its admin has chosen.
    text = message.content if host.intents.message_content else ""
    if await host.store.query(caller, voices.hears):
        with contextlib.suppress(AlreadyApplied):
            await host.store.write(caller, lambda work: voices.hear(work, text))
        host.upkeep.ring()


async def hear_change(
    host: Host, guild_id: int | None, channel_id: int, message_id: int, text: str | None
) -> None:
    """`text` is None when the message was deleted."""
    thread = host.get_channel(channel_id)
    if guild_id is None or not isinstance(thread, discord.Thread):
        return
    caller = Caller.nobody(guild_id, channel_id, thread.parent_id, discord.utils.utcnow())
    if await host.store.query(caller, lambda work: voices.ordinary_post(work, message_id)):
        await host.store.chore(caller, lambda work: voices.hear_change(work, message_id, text))
        host.upkeep.ring()
