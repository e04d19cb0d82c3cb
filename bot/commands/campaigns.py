"""`/campaign` and `/scene`."""

import logging

import discord
from discord import app_commands

from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, look, respond
from bot.commands.options import LANGUAGE_CHOICES, LongProse, Name, language_of
from bot.delivery.courier import UNDELIVERED
from bot.messages.exchange import Caller, Reply
from bot.services import campaigns, scenes
from rules.core.refusal import Refusal

log = logging.getLogger(__name__)

feature = Feature()
campaign = feature.group("campaign")
scene = feature.group("scene")

_POSTURES: dict[str | None, scenes.Posture] = {"mounted": "mounted", "on_foot": "on_foot"}


@feature.command("start", campaign)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def start(interaction: Interaction, name: Name, language: str | None = None) -> None:
    await act(interaction, lambda work: campaigns.start(work, name, language_of(language)))


@feature.command("info", campaign)
async def info(interaction: Interaction) -> None:
    await look(interaction, campaigns.show)


@feature.command("edit", campaign)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def edit(
    interaction: Interaction, name: Name | None = None, language: str | None = None
) -> None:
    await act(interaction, lambda work: campaigns.edit(work, name, language_of(language)))


@feature.command("open", scene)
@app_commands.choices(
    party=[choice(posture, f"posture.{posture}") for posture in _POSTURES.values()]
)
async def open_scene(
    interaction: Interaction, title: Name, text: LongProse = "", party: str | None = None
) -> None:
    store, posture = interaction.client.store, _POSTURES.get(party)

    async def job(caller: Caller) -> Reply:
        checked = await store.read(caller, lambda work: scenes.check_opening(work, title))
        if checked.view:
            return checked
        try:
            thread = await _thread(interaction, title)
        except Refusal as refusal:
            return await store.refuse(caller, refusal)
        return await store.write(
            caller, lambda work: scenes.open_scene(work, thread.id, title, text, posture)
        )

    await respond(interaction, job)


@feature.command("close", scene)
async def close_scene(interaction: Interaction, text: LongProse = "") -> None:
    await act(interaction, lambda work: scenes.close_scene(work, text))


async def _thread(interaction: Interaction, title: str) -> discord.Thread:
    """The thread or forum post that the GM is in, or else a new one."""
    channel = interaction.channel
    if isinstance(channel, discord.Thread):
        return channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("no-threads-here")
    kind = (
        discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    )
    try:
        # A week is the longest that Discord leaves a quiet thread open.
        return await channel.create_thread(
            name=title.strip(), type=kind, auto_archive_duration=10080
        )
    except discord.Forbidden:
        raise Refusal("thread-forbidden") from None
    except UNDELIVERED as error:
        log.warning("Interaction %s made no thread: %r", interaction.id, error)
        raise Refusal("thread-failed") from None
