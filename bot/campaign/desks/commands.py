"""`/desk` and `/todo`; being away, and the GM's answers to it."""

from discord import app_commands

from bot.campaign.common.commands import character_names, gm
from bot.campaign.desks.services import absence, desks, leave, undelivered
from bot.campaign.scenes.commands.threads import act_and_admit
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, look
from bot.core.commands.options import Comment, Name, chosen

commands = CommandSet()


@commands.command("desk")
async def desk(interaction: Interaction) -> None:
    await look(interaction, desks.gm_desk)


@commands.command("todo")
async def todo(interaction: Interaction) -> None:
    await look(interaction, desks.todo)


@commands.command("away")
async def away(
    interaction: Interaction, days: app_commands.Range[int, 1, 365], order: Comment | None = None
) -> None:
    await act(interaction, lambda work: leave.take(work, days, order))


@commands.command("back")
async def back(interaction: Interaction) -> None:
    await act(interaction, leave.end)


@commands.on(Action.DESK)
async def turn_desk(interaction: Interaction, route: Route) -> None:
    page = route.record if not route.argument else 0
    await look(interaction, lambda work: desks.gm_desk(work, page))


@commands.on(Action.TODO)
async def turn_todo(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: desks.todo(work, route.record))


@commands.on(Action.PLAYER)
async def open_player(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: absence.show(work, route.record, route.version))


@commands.on(Action.MEASURE)
async def take_measure(interaction: Interaction, route: Route) -> None:
    measure = route.argument
    await act(
        interaction, lambda work: absence.take_measure(work, route.record, route.version, measure)
    )


@commands.on(Action.LEND)
async def lend(interaction: Interaction, route: Route) -> None:
    await act_and_admit(
        interaction,
        lambda work: absence.lend(work, route.record, route.version, int(chosen(interaction)[0])),
    )


@commands.command("player", gm)
@app_commands.autocomplete(character=character_names)
async def player(interaction: Interaction, character: Name) -> None:
    await look(interaction, lambda work: absence.show_named(work, character))


@commands.on(Action.UNDELIVERED)
async def show_undelivered(interaction: Interaction, _: Route) -> None:
    await look(interaction, undelivered.show)


@commands.on(Action.RESEND)
async def resend(interaction: Interaction, _: Route) -> None:
    await act(interaction, undelivered.retry)


@commands.on(Action.GIVE_UP)
async def give_up(interaction: Interaction, route: Route) -> None:
    last = int(route.argument) if route.argument.isdecimal() else 0
    await act(interaction, lambda work: undelivered.clear(work, last))
