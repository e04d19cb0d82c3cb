"""`/gm undo`."""

from bot.campaign.common.commands import gm
from bot.campaign.undo.services import undo
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, look
from bot.core.commands.options import Number

commands = CommandSet()


@commands.command("undo", gm)
async def preview_undo(interaction: Interaction, number: Number) -> None:
    await look(interaction, lambda work: undo.preview(work, number))


@commands.on(Action.UNDO_FORM)
async def reason_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: undo.reason_form(work, route.record, route.version))


@commands.on(Action.UNDO)
async def confirm_undo(interaction: Interaction, route: Route) -> None:
    reason = form_text(interaction)
    await act(interaction, lambda work: undo.undo(work, route.record, route.version, reason))
