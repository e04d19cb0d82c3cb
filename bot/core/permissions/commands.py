"""`/permissions`."""

import discord

from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, look
from bot.core.permissions.views import NEEDED, OUTSIDE_THREADS, PermissionReport
from bot.core.services.work import Work

commands = CommandSet()


@commands.command("permissions")
async def check_permissions(interaction: Interaction) -> None:
    """Anybody may ask: an admin sets the channel up before it has a GM, and it is no secret."""
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    wanted = (name for name in NEEDED if not (thread and name in OUTSIDE_THREADS))
    missing = [name for name in wanted if not getattr(interaction.app_permissions, name)]

    def report(_: Work) -> PermissionReport:
        return PermissionReport(missing, bool(thread), bool(thread and thread.locked))

    await look(interaction, report)
