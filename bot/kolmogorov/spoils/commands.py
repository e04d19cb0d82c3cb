"""The buttons for looting."""

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, look
from bot.core.commands.options import chosen
from bot.kolmogorov.spoils import services

commands = CommandSet()


@commands.on(Action.SPOILS)
async def show(interaction: Interaction, _: Route) -> None:
    await look(interaction, services.show)


@commands.on(Action.LOOT)
async def take(interaction: Interaction, _: Route) -> None:
    await act(interaction, lambda work: services.take(work, chosen(interaction)))
