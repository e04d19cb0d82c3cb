"""`/roll` as these games serve it, and the buttons that roll."""

from collections.abc import Mapping
from typing import Any

from bot.campaign.common.services.players import playable
from bot.campaign.common.services.work import CampaignWork
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import chosen
from bot.core.views import Suggestion, View
from bot.tabletop.rolls import services

commands = CommandSet()


@commands.instead("/roll")
def roll(
    work: CampaignWork,
    dice: str,
    comment: str = "",
    secret: bool = False,
    character: str | None = None,
) -> View | None:
    return services.roll(work, dice, comment, character, secret=secret)


@commands.instead("/roll character")
def rollers(work: CampaignWork, typed: str, _: Mapping[str, Any]) -> list[Suggestion]:
    return playable(work, typed, orders=True)


@commands.on(Action.SAVED_ROLL)
async def roll_saved(interaction: Interaction, route: Route) -> None:
    name = "".join(chosen(interaction))
    await act(interaction, lambda work: services.roll_saved(work, route.record, name))


@commands.on(Action.DICE_FORM)
async def dice_form(interaction: Interaction, _: Route) -> None:
    await look(interaction, services.form)


@commands.on(Action.DICE)
async def roll_typed(interaction: Interaction, _: Route) -> None:
    typed = form_values(interaction)
    dice, comment = typed.get("dice", ""), typed.get("comment", "")
    await act(interaction, lambda work: services.roll(work, dice, comment))
