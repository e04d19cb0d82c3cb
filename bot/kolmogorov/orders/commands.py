"""`/gm rest` and `/gm travel`."""

from discord import app_commands

from bot.campaign.common.commands import gm
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Comment, Prose
from bot.kolmogorov.common.services.roster import EVERYBODY
from bot.kolmogorov.moves.commands.gm import characters
from bot.kolmogorov.orders.services import halts, marches
from rules.kolmogorov.rulebook import standard_rulebook
from rules.kolmogorov.travel import MAX_KM

commands = CommandSet()

_HALTS = [choice(key, standard_rulebook().moves[key].name) for key in halts.HALTS]


@commands.command("rest", gm)
@app_commands.autocomplete(character=characters)
@app_commands.choices(length=_HALTS)
async def rest(
    interaction: Interaction, length: str, character: Comment = EVERYBODY[0], text: Prose = ""
) -> None:
    await act(interaction, lambda work: halts.call(work, length, character, text))


@commands.command("travel", gm)
async def travel(interaction: Interaction, km: app_commands.Range[int, 1, MAX_KM]) -> None:
    await act(interaction, lambda work: marches.order(work, km))


@commands.on(Action.TRAVEL)
async def travel_anyway(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: marches.insist(work, route.record, route.version))
