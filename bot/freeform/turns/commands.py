"""`/turns`."""

from discord import app_commands

from bot.campaign.common.commands import act_from
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Name, Prose, suggesting
from bot.freeform.turns.services import ordering

commands = CommandSet()
turns = commands.group("turns")


@commands.command("start", turns)
async def start(interaction: Interaction, who: Prose = "") -> None:
    await act(interaction, lambda work: ordering.start(work, who))


@commands.command("next", turns)
async def end_turn(interaction: Interaction) -> None:
    await act(interaction, ordering.end_turn)


@commands.command("add", turns)
async def add(interaction: Interaction, who: Prose) -> None:
    await act(interaction, lambda work: ordering.add(work, who))


@commands.command("remove", turns)
@app_commands.autocomplete(who=suggesting(ordering.suggest))
async def remove(interaction: Interaction, who: Name) -> None:
    await act(interaction, lambda work: ordering.remove(work, who))


@commands.command("end", turns)
async def end(interaction: Interaction) -> None:
    await act(interaction, ordering.end)


@commands.on(Action.END_TURN)
async def end_that_turn(interaction: Interaction, route: Route) -> None:
    await act_from(
        route, interaction, lambda work: ordering.end_turn(work, route.record, route.version)
    )
