"""`/dungeon`. Its buttons are those that every minigame shares."""

from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act
from bot.services.minigames import lobby

feature = Feature()


@feature.command("dungeon")
async def dungeon(interaction: Interaction) -> None:
    await act(interaction, lambda work: lobby.open_lobby(work, "dungeon"))
