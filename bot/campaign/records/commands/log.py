"""`/log` and `/recap`."""

import discord

from bot.campaign.records.services import log, story
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, look
from bot.core.commands.options import Number, chosen

commands = CommandSet()


@commands.command("recap")
async def recap(interaction: Interaction) -> None:
    await look(interaction, story.recap)


@commands.on(Action.RECAP)
async def open_recap(interaction: Interaction, _: Route) -> None:
    await look(interaction, story.recap)


@commands.command("log", anywhere=True)
async def show_log(
    interaction: Interaction, number: Number | None = None, player: discord.User | None = None
) -> None:
    if number:
        await look(interaction, lambda work: log.show(work, number))
    else:
        await look(interaction, lambda work: log.page(work, player.id if player else None))


@commands.on(Action.LOG)
async def turn_page(interaction: Interaction, route: Route) -> None:
    notes = route.argument == "notes"
    user = int(route.argument) if route.argument.isdecimal() else None
    await look(interaction, lambda work: log.page(work, user, route.record, notes=notes))


@commands.on(Action.ENTRY)
async def open_entry(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: log.show(work, route.record or int(chosen(interaction)[0]))
    )
