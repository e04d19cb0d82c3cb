"""`/campaign pause` and `resume`; `/scene extend` and `pace`."""

from discord import app_commands

from bot.campaign.scenes.commands.scenes import scene
from bot.campaign.scenes.services import pacing
from bot.campaign.setup.commands import Pace, campaign
from bot.campaign.setup.stored import MAX_PACE
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Comment

commands = CommandSet()


@commands.command("pause", campaign)
async def pause(
    interaction: Interaction,
    days: app_commands.Range[int, 1, pacing.MAX_PAUSE] | None = None,
    text: Comment = "",
) -> None:
    await act(interaction, lambda work: pacing.pause(work, days, text))


@commands.command("resume", campaign)
async def resume(interaction: Interaction) -> None:
    await act(interaction, pacing.resume)


@commands.command("extend", scene)
async def extend(
    interaction: Interaction, hours: app_commands.Range[int, 1, MAX_PACE] = 24
) -> None:
    await act(interaction, lambda work: pacing.extend(work, hours))


@commands.command("pace", scene)
async def pace(interaction: Interaction, hours: Pace | None = None) -> None:
    await act(interaction, lambda work: pacing.set_pace(work, hours))
