"""`/clock`."""

from discord import app_commands

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import desks
from bot.campaign.desks.views import Desk
from bot.campaign.scenes.services import clocks
from bot.campaign.scenes.stored.bodies import MAX_CLOCK
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Name, suggesting

commands = CommandSet()
clock = commands.group("clock")


clock_names = suggesting(clocks.suggest)


@commands.command("new", clock)
async def new_clock(
    interaction: Interaction,
    name: Name,
    size: app_commands.Range[int, 2, MAX_CLOCK] = 6,
    secret: bool = False,
    on_rest: bool = False,
) -> None:
    await act(
        interaction, lambda work: clocks.start(work, name, size, secret=secret, on_rest=on_rest)
    )


@commands.command("tick", clock)
@app_commands.autocomplete(name=clock_names)
async def tick(
    interaction: Interaction,
    name: Name,
    ticks: app_commands.Range[int, -MAX_CLOCK, MAX_CLOCK] = 1,
    reveal: bool = False,
) -> None:
    await act(interaction, lambda work: clocks.tick(work, name, ticks, reveal=reveal))


@commands.command("remove", clock)
@app_commands.autocomplete(name=clock_names)
async def remove_clock(interaction: Interaction, name: Name) -> None:
    await act(interaction, lambda work: clocks.remove(work, name))


@commands.on(Action.CLOCK_DONE)
async def clear_clock(interaction: Interaction, route: Route) -> None:
    def service(work: CampaignWork) -> Desk:
        clocks.remove(work, route.record)
        return desks.gm_desk(work)

    await act(interaction, service)
