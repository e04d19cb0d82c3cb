"""`/house`: a campaign's own rules."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.cards.speech import Speech
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, download, form_values, look, prepare, respond
from bot.commands.options import Name, suggesting
from bot.messages.exchange import Caller, Reply
from bot.messages.views import Files
from bot.services import house, suggestions
from bot.services.words import file_name
from bot.services.work import Work
from rules.kolmogorov import house_file

feature = Feature()
group = feature.group("house")


moves = suggesting(suggestions.all_moves)


@feature.command("list", group)
async def show(interaction: Interaction) -> None:
    await look(interaction, house.show)


@feature.command("export", group)
async def export(interaction: Interaction) -> None:
    def write(name: str, t: Speech) -> Files:
        data = house_file.write(t.book, t.language, t.plain("house.preface"))
        return Files("rules-exported", files=((file_name(name, "toml"), data),))

    def service(work: Work) -> Callable[[], Files]:
        return partial(write, work.require_gm().body.name, Speech(work.table_language, work.book))

    await prepare(interaction, service)


@feature.command("upload", group)
async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        # Reading a long file takes a while, and must not hold the database's lock.
        before = await store.query(caller, house.current)
        house_file.check_size(file.size)
        rules = await asyncio.to_thread(house_file.read, await download(file), before)
        return await store.write(caller, lambda work: house.upload(work, before, rules))

    await respond(interaction, job)


@feature.command("move", group)
@app_commands.autocomplete(move=moves)
async def reword(interaction: Interaction, move: Name) -> None:
    await look(interaction, lambda work: house.move_form(work, move))


@feature.command("reset", group)
async def reset(interaction: Interaction) -> None:
    await act(interaction, house.reset)


@feature.on(Action.EDIT_MOVE)
async def edit_move(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: house.edit_move(work, route.argument, form_values(interaction))
    )


@feature.on(Action.ADOPT_RULES)
async def adopt(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: house.confirm(work, route.argument))
