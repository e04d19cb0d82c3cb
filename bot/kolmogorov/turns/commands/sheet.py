"""The buttons of the GM's sheet for a round."""

from bot.campaign.common.commands import message_in
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import as_id, chosen, picked_id
from bot.core.views import View
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.turns.services import sheet

commands = CommandSet()


@commands.on(Action.ROUND)
async def show(interaction: Interaction, route: Route) -> None:
    scene = picked_id(interaction) or route.record
    await look(interaction, lambda work: sheet.show(work, scene, route.version))


@commands.on(Action.ROUND_ORDER)
async def order(interaction: Interaction, route: Route) -> None:
    picked, page = "".join(chosen(interaction)), as_id(route.argument) or 0
    await act(
        interaction, lambda work: sheet.order(work, route.record, route.version, picked, page)
    )


@commands.on(Action.ROUND_FORM)
async def form(interaction: Interaction, route: Route) -> None:
    await look(
        interaction, lambda work: sheet.form(work, route.record, route.version, route.argument)
    )


@commands.on(Action.ROUND_WORDS)
async def write(interaction: Interaction, route: Route) -> None:
    then, _, closes = route.argument.partition(":")

    def service(work: Work) -> View:
        kept = sheet.write(work, route.record, as_id(closes) or 0, form_values(interaction))
        return sheet.send(work, kept.scene, kept.round, route.version) if then == "send" else kept

    await act(interaction, service)


@commands.on(Action.SEND_ROUND)
async def send(interaction: Interaction, route: Route) -> None:
    closes = as_id(route.argument) or 0
    await act(interaction, lambda work: sheet.send(work, route.record, closes, route.version))


@commands.on(Action.END_ROUND)
async def end_with_message(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sheet.end_with_message(work, message_in(route)))
