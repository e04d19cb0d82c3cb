"""`/duel`."""

from discord import app_commands

from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act
from bot.commands.options import Name, suggesting
from bot.commands.priests.circle import challenge
from bot.services.priests import circle, suggestions

feature = Feature()


@feature.command("duel")
@app_commands.autocomplete(rival=suggesting(suggestions.rivals))
async def duel(interaction: Interaction, rival: Name | None = None) -> None:
    if rival:
        await challenge(interaction, rival)
    else:
        await act(interaction, circle.show)
