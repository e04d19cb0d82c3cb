"""`/roll`, `/damage` and `/log`."""

import discord

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, look
from bot.commands.options import Comment, Number, chosen
from bot.services import dice as rolls
from bot.services import log

feature = Feature()


@feature.command("roll", anywhere=True)
async def roll(
    interaction: Interaction, dice: str, comment: Comment = "", secret: bool = False
) -> None:
    await act(interaction, lambda work: rolls.roll(work, dice, comment, secret=secret))


@feature.command("damage", anywhere=True)
async def damage(
    interaction: Interaction, dice: int, armour: int = 0, piercing: int = 0, comment: Comment = ""
) -> None:
    await act(interaction, lambda work: rolls.damage(work, dice, armour, piercing, comment))


@feature.command("log", anywhere=True)
async def show_log(
    interaction: Interaction, number: Number | None = None, player: discord.User | None = None
) -> None:
    if number:
        await look(interaction, lambda work: log.show(work, number))
    else:
        await look(interaction, lambda work: log.page(work, player.id if player else None))


@feature.on(Action.LOG)
async def turn_page(interaction: Interaction, route: Route) -> None:
    notes = route.argument == "notes"
    user = int(route.argument) if route.argument.isdecimal() else None
    await look(interaction, lambda work: log.page(work, user, route.record, notes=notes))


@feature.on(Action.ENTRY)
async def open_entry(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: log.show(work, route.record or int(chosen(interaction)[0]))
    )
