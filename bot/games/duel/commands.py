"""`/duel`."""

from discord import app_commands

from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Name, suggesting
from bot.games.priests.commands.circle import challenge
from bot.games.priests.services import circle, suggestions

commands = CommandSet()


@commands.command("duel")
@app_commands.autocomplete(rival=suggesting(suggestions.rivals))
async def duel(interaction: Interaction, rival: Name | None = None) -> None:
    if rival:
        await challenge(interaction, rival)
    else:
        await act(interaction, circle.show)
