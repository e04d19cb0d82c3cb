"""`/gm ask` in free-form play, and the buttons of a call."""

from bot.campaign.common.services.work import CampaignWork
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import as_id
from bot.core.views import View
from bot.freeform.calls import services

commands = CommandSet()


@commands.instead("/gm ask")
def ask(work: CampaignWork, character: str, dice: str = "", text: str = "") -> None:
    services.ask(work, character, dice, text)


@commands.instead(Action.SETTLE)
def settle(work: CampaignWork, route: Route, picked: list[str]) -> View:
    return services.to_settle(work, as_id("".join(picked)) or 0, route.record)


@commands.on(Action.CALLED_ROLL)
async def answer(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: services.answer(work, route.record, route.version))


@commands.on(Action.CALLED_FORM)
async def form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: services.form(work, route.record))


@commands.on(Action.CALLED_DICE)
async def answer_with(interaction: Interaction, route: Route) -> None:
    dice, comment = (form_values(interaction).get(key, "") for key in ("dice", "comment"))
    await act(
        interaction,
        lambda work: services.answer_with(work, route.record, route.version, dice, comment),
    )


@commands.on(Action.WAIVE_CALL)
async def waive(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: services.waive(work, route.record, route.version))
