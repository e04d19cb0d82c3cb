"""`/dungeon`. Its buttons are those that every minigame shares."""

from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.games.common.services import lobby

commands = CommandSet()


@commands.command("dungeon")
async def dungeon(interaction: Interaction) -> None:
    await act(interaction, lambda work: lobby.open_lobby(work, "dungeon"))
