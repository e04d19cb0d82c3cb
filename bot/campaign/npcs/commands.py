"""`/npc`."""

import asyncio

import discord
from discord import app_commands

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.npcs import proxy_file
from bot.campaign.npcs.services import importing, npcs
from bot.campaign.pictures.commands.portraits import act_with_portrait
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, download, look, refuse, respond
from bot.core.commands.options import Name, suggesting
from bot.core.commands.uploads import expecting
from bot.core.exchange import Caller, Reply

commands = CommandSet()
npc = commands.group("npc")
names = suggesting(npcs.suggest)


@commands.command("list", npc)
async def list_npcs(interaction: Interaction) -> None:
    await look(interaction, npcs.listing)


@commands.command("add", npc)
@app_commands.autocomplete(name=suggesting(npcs.suggest, or_new=True))
async def add(
    interaction: Interaction,
    name: Name,
    portrait: app_commands.Range[str, 1, 500] = "",
    image: discord.Attachment | None = None,
) -> None:
    if image is None:
        await act(interaction, lambda work: npcs.add(work, name, portrait))
    elif portrait:
        await refuse(interaction, "npc-two-portraits")
    else:
        await act_with_portrait(
            interaction,
            image,
            lambda work: npcs.check(work, name),
            lambda work, link: npcs.add(work, name, link),
        )


@commands.command("rename", npc)
@app_commands.autocomplete(npc=names)
async def rename(interaction: Interaction, npc: Name, name: Name) -> None:
    await act(interaction, lambda work: npcs.rename(work, npc, name))


@commands.command("remove", npc)
@app_commands.autocomplete(npc=names)
async def remove(interaction: Interaction, npc: Name) -> None:
    await act(interaction, lambda work: npcs.remove(work, npc))


@commands.command("import", npc)
async def import_npcs(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        await store.query(caller, CampaignWork.require_gm)
        async with expecting("npcs", file):
            proxy_file.check_size(file.size)
            proxies = await asyncio.to_thread(proxy_file.read, await download(file))
        return await store.write(caller, lambda work: importing.take_in(work, proxies))

    await respond(interaction, job)
