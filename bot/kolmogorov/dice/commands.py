"""`/roll` and `/damage`."""

from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Comment
from bot.kolmogorov.dice import services

commands = CommandSet()


@commands.command("roll", anywhere=True)
async def roll(
    interaction: Interaction, dice: str, comment: Comment = "", secret: bool = False
) -> None:
    await act(interaction, lambda work: services.roll(work, dice, comment, secret=secret))


@commands.command("damage", anywhere=True)
async def damage(
    interaction: Interaction, dice: int, armour: int = 0, piercing: int = 0, comment: Comment = ""
) -> None:
    await act(interaction, lambda work: services.damage(work, dice, armour, piercing, comment))
