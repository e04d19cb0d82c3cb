"""`/house`: a campaign's own rules."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.campaign.common.commands import house as group
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import (
    Interaction,
    act,
    download,
    form_values,
    look,
    prepare,
    respond,
)
from bot.core.commands.options import Name, suggesting
from bot.core.commands.uploads import expecting
from bot.core.exchange import Caller, Reply
from bot.core.services.words import file_name
from bot.core.views import Files
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.common.services import suggestions
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.house.services import house
from rules.kolmogorov import house_file

commands = CommandSet()


moves = suggesting(suggestions.all_moves)


@commands.command("list", group)
async def show(interaction: Interaction) -> None:
    await look(interaction, house.show)


@commands.command("export", group)
async def export(interaction: Interaction) -> None:
    def write(name: str, t: Speech) -> Files:
        data = house_file.write(t.book, t.language, t.plain("house.preface"))
        return Files("rules-exported", files=((file_name(name, "toml"), data),))

    def service(work: Work) -> Callable[[], Files]:
        return partial(write, work.require_gm().body.name, Speech(work.table_language, work.book))

    await prepare(interaction, service)


@commands.command("upload", group)
async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        # Reading a long file takes a while, and must not hold the database's lock.
        before = await store.query(caller, house.current)
        async with expecting("house", file):
            house_file.check_size(file.size)
            rules = await asyncio.to_thread(house_file.read, await download(file), before)
        return await store.write(caller, lambda work: house.upload(work, before, rules))

    await respond(interaction, job)


@commands.command("move", group)
@app_commands.autocomplete(move=moves)
async def reword(interaction: Interaction, move: Name) -> None:
    await look(interaction, lambda work: house.move_form(work, move))


@commands.command("reset", group)
async def reset(interaction: Interaction) -> None:
    await act(interaction, house.reset)


@commands.on(Action.EDIT_MOVE)
async def edit_move(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: house.edit_move(work, route.argument, form_values(interaction))
    )


@commands.on(Action.ADOPT_RULES)
async def adopt(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: house.confirm(work, route.argument))
