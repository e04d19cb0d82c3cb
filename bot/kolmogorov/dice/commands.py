"""`/roll` and `/damage`."""

from discord import app_commands

from bot.campaign.common.commands import playable_names
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Comment, Name
from bot.kolmogorov.dice import services

commands = CommandSet()


@commands.command("roll", anywhere=True)
@app_commands.autocomplete(character=playable_names)
async def roll(
    interaction: Interaction,
    dice: str,
    comment: Comment = "",
    secret: bool = False,
    character: Name | None = None,
) -> None:
    await act(
        interaction, lambda work: services.roll(work, dice, comment, secret=secret, who=character)
    )


@commands.command("damage", anywhere=True)
async def damage(
    interaction: Interaction, dice: int, armour: int = 0, piercing: int = 0, comment: Comment = ""
) -> None:
    await act(interaction, lambda work: services.damage(work, dice, armour, piercing, comment))
