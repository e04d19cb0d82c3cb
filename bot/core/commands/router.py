"""Every slash command, and the handler of every button, menu and form."""

from discord.app_commands import ContextMenu, Group

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import AnyCommand, CommandSet, Handler
from bot.core.commands.dispatch import Interaction, refuse

COMMANDS: list[AnyCommand | Group | ContextMenu] = []
HANDLERS: dict[Action, Handler] = {}


def add(declared: CommandSet) -> None:
    if twice := HANDLERS.keys() & declared.handlers.keys():
        raise ValueError(f"{sorted(twice)} have two handlers")
    COMMANDS.extend(declared.commands)
    HANDLERS.update(declared.handlers)


async def route(interaction: Interaction) -> None:
    if found := Route.parse(interaction.custom_id or ""):
        await HANDLERS[found.action](interaction, found)
    else:
        await refuse(interaction, "gone")
