"""`/say`, `/whisper`, `/gm note`, and editing posts."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.campaign.common.commands import character_names, gm, message_in
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.pictures.commands.fetching import act_with_picture, open_form
from bot.campaign.posts.commands.attachments import keep_pictures, pictures_of
from bot.campaign.posts.commands.listening import author_of
from bot.campaign.posts.services import clippings, editing, messages, voices, whispers
from bot.campaign.posts.stored import Clipping
from bot.campaign.posts.views import Ordinary
from bot.campaign.records.services import log
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import (
    Interaction,
    act,
    form_text,
    form_values,
    look,
    refuse,
    respond,
)
from bot.core.commands.options import LongProse, Name, suggesting
from bot.core.exchange import Caller, Reply
from bot.core.views import Notice, Refused

commands = CommandSet()


speakers = suggesting(voices.speakers)


@commands.command("say")
@app_commands.autocomplete(speaker=speakers)
async def say(
    interaction: Interaction,
    text: LongProse = "",
    speaker: Name | None = None,
    portrait: app_commands.Range[str, 1, 500] = "",
    image: discord.Attachment | None = None,
    answer: app_commands.Range[str, 1, 200] = "",
) -> None:
    if text:
        await _say(interaction, speaker, text, portrait, 0, answer, image)
    else:
        await open_form(
            interaction,
            image,
            lambda work, key: voices.form(work, speaker, portrait, 0, answer, key),
        )


async def _say(
    interaction: Interaction,
    who: str | None,
    text: str,
    portrait: str,
    scene_id: int,
    answer: str,
    image: discord.Attachment | str | None,
) -> None:
    await act_with_picture(
        interaction,
        image,
        lambda work: voices.form(work, who, portrait, scene_id, answer),
        lambda work, name: voices.say(work, who, text, portrait, scene_id, answer, name),
    )


@commands.message_menu("answer")
async def answer_message(interaction: Interaction, message: discord.Message) -> None:
    if message.flags.ephemeral:
        await refuse(interaction, "answer-elsewhere")
    else:
        await look(interaction, lambda work: voices.form(work, None, "", answer=str(message.id)))


@commands.command("post")
async def latest_post(interaction: Interaction) -> None:
    await look(interaction, editing.latest)


@commands.command("whisper")
@app_commands.autocomplete(to=character_names)
async def whisper(interaction: Interaction, text: LongProse, to: Name | None = None) -> None:
    await act(interaction, lambda work: whispers.whisper(work, to, text))


@commands.message_menu("edit-post")
async def edit_message(interaction: Interaction, message: discord.Message) -> None:
    await look(interaction, lambda work: editing.edit_form_for_message(work, message.id))


@commands.message_menu("delete-post")
async def delete_message(interaction: Interaction, message: discord.Message) -> None:
    await look(interaction, lambda work: editing.ask_deletion_of_message(work, message.id))


@commands.message_menu("more")
async def more(interaction: Interaction, message: discord.Message) -> None:
    client = interaction.client
    author = None if message.author.bot or message.webhook_id else author_of(message)
    clipping = Clipping(
        message=message.id,
        channel_id=interaction.channel_id or 0,
        author=author,
        text=message.content if author else "",
        at=message.created_at,
        pictures=pictures_of(client, message) if author else (),
    )
    await act(interaction, lambda work: clippings.clip(work, clipping))


@commands.on(Action.MARK_POST)
async def mark_message(interaction: Interaction, route: Route) -> None:
    client, key = interaction.client, message_in(route)

    def service(work: CampaignWork) -> Notice:
        ordinary = clippings.take(work, key)
        if not client.intents.message_content:  # The admin has not opted in to keeping it.
            ordinary = replace(ordinary, text="")
        return messages.toggle_chatter(work, ordinary)

    async def job(caller: Caller) -> Reply:
        clipping = await client.store.query(caller, lambda work: clippings.held(work, key))
        reply = await client.store.write(caller, service)
        if clipping.author and not isinstance(reply.view, Refused):
            await keep_pictures(client, caller, key, clipping.pictures)
        return reply

    await respond(interaction, job)


@commands.message_menu("roll-inside")
async def roll_inside(interaction: Interaction, message: discord.Message) -> None:
    author = None if message.author.bot or message.webhook_id else author_of(message)
    ordinary = Ordinary(message.id, author, message.content, message.created_at)
    await act(interaction, lambda work: messages.roll_on_request(work, ordinary))


@commands.on(Action.SAY_FORM)
async def say_form(interaction: Interaction, route: Route) -> None:
    who = f"character:{route.record}" if route.record else None
    await look(interaction, lambda work: voices.form(work, who, "", route.version))


@commands.on(Action.SAY)
async def say_from_form(interaction: Interaction, route: Route) -> None:
    words = form_values(interaction)
    who = f"character:{route.record}" if route.record else words.get("name")
    text, portrait = words.get("text", ""), words.get("portrait", "")
    answer, _, upload = route.argument.partition("/")
    await _say(interaction, who, text, portrait, route.version, answer, upload)


@commands.on(Action.EDIT_POST_FORM)
async def edit_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: editing.edit_form(work, route.record))


@commands.on(Action.EDIT_POST)
async def edit_post(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: editing.edit_post(work, route.record, form_text(interaction))
    )


@commands.on(Action.EDIT_ENTRY)
async def edit_entry(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: editing.edit_entry(work, route.record, form_text(interaction))
    )


@commands.on(Action.DELETE_POST_QUESTION)
async def ask_deletion(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: editing.ask_deletion(work, route.record))


@commands.on(Action.DELETE_POST)
async def delete_post(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: editing.delete_post(work, route.record))


@commands.on(Action.WHISPER_FORM)
async def reply_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: whispers.reply_form(work, route.record))


@commands.on(Action.WHISPER)
async def reply(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: whispers.reply(work, route.record, form_text(interaction)))


@commands.on(Action.WHISPER_HEARD)
async def mark_heard(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: whispers.mark_heard(work, route.record))


@commands.command("note", gm)
async def note(interaction: Interaction, text: LongProse = "") -> None:
    if text:
        await act(interaction, lambda work: whispers.note(work, text))
    else:
        await look(interaction, lambda work: log.page(work, notes=True))
