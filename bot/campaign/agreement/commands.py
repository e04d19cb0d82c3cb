"""`/campaign agreement`, the Join button, and `/xcard`."""

from bot.campaign.agreement import services
from bot.campaign.setup.commands import campaign
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import Comment

commands = CommandSet()


@commands.command("agreement", campaign)
async def agreement(interaction: Interaction) -> None:
    await look(interaction, services.form)


@commands.on(Action.AGREEMENT_FORM)
async def agreement_form(interaction: Interaction, _: Route) -> None:
    await look(interaction, services.form)


@commands.on(Action.AGREEMENT)
async def agree(interaction: Interaction, _: Route) -> None:
    await act(interaction, lambda work: services.agree(work, form_values(interaction)))


@commands.on(Action.JOIN)
async def join(interaction: Interaction, _: Route) -> None:
    await act(interaction, services.join)


@commands.command("xcard")
async def x_card(interaction: Interaction, about: Comment = "", stop: bool | None = None) -> None:
    stops = not about if stop is None else stop
    await act(interaction, lambda work: services.play_x_card(work, stop=stops, subject=about))


@commands.on(Action.X_CARD)
async def x_card_button(interaction: Interaction, route: Route) -> None:
    if route.argument:
        await act(
            interaction, lambda work: services.play_x_card(work, stop=route.argument == "stop")
        )
    else:
        await look(interaction, services.ask_x_card)
