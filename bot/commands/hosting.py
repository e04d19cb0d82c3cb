"""`/permissions`, and the desk's buttons for results that did not arrive."""

import discord

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, look
from bot.messages.hosting import NEEDED, OUTSIDE_THREADS, PermissionReport
from bot.services import undelivered
from bot.services.work import Work

feature = Feature()


@feature.command("permissions")
async def check_permissions(interaction: Interaction) -> None:
    """Anybody may ask: an admin sets the channel up before it has a GM, and it is no secret."""
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    wanted = (name for name in NEEDED if not (thread and name in OUTSIDE_THREADS))
    missing = [name for name in wanted if not getattr(interaction.app_permissions, name)]

    def report(_: Work) -> PermissionReport:
        return PermissionReport(missing, bool(thread), bool(thread and thread.locked))

    await look(interaction, report)


@feature.on(Action.UNDELIVERED)
async def show_undelivered(interaction: Interaction, _: Route) -> None:
    await look(interaction, undelivered.show)


@feature.on(Action.RESEND)
async def resend(interaction: Interaction, _: Route) -> None:
    await act(interaction, undelivered.retry)


@feature.on(Action.GIVE_UP)
async def give_up(interaction: Interaction, route: Route) -> None:
    last = int(route.argument) if route.argument.isdecimal() else 0
    await act(interaction, lambda work: undelivered.clear(work, last))
