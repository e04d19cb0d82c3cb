"""`/rangers`. All its buttons but one are those that every minigame shares."""

from bot.core.cards.routes import Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.games.common.services import lobby
from bot.games.rangers import services

commands = CommandSet()


@commands.command("rangers")
async def rangers(interaction: Interaction) -> None:
    await act(interaction, lambda work: lobby.open_lobby(work, "rangers"))


async def on_button(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: services.stay_and_shop(work, route.record, route.version))
