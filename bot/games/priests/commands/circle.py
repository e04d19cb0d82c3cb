"""`/circle`. Even showing it acts, because the first look of a day brings the dawn."""

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, look, refuse
from bot.core.commands.options import Name, suggesting
from bot.games.duel import services as duel
from bot.games.priests.commands.options import ShortName, picked
from bot.games.priests.services import circle, suggestions

commands = CommandSet()
group = commands.group("circle")


@commands.command("show", group)
async def show(interaction: Interaction, share: bool = False) -> None:
    await act(interaction, lambda work: circle.show(work, share=share))


@commands.command("join", group)
async def join(interaction: Interaction, name: ShortName | None = None) -> None:
    await act(interaction, lambda work: circle.join(work, name))


@commands.command("trial", group)
async def trial(interaction: Interaction) -> None:
    await act(interaction, circle.offer_trial)


@commands.command("claim", group)
async def claim(interaction: Interaction) -> None:
    await act(interaction, circle.claim)


@commands.command("handover", group)
@app_commands.autocomplete(successor=suggesting(suggestions.successors))
async def hand_over(interaction: Interaction, successor: Name) -> None:
    await act(interaction, lambda work: circle.hand_over(work, successor))


@commands.command("leave", group)
async def leave(interaction: Interaction) -> None:
    await act(interaction, circle.ask_to_leave)


@commands.command("rules", group)
async def rules(interaction: Interaction) -> None:
    await look(interaction, circle.explain)


@commands.on(Action.CIRCLE)
async def press(interaction: Interaction, route: Route) -> None:
    what, _, detail = route.argument.partition(":")
    match what:
        case "join":
            await act(interaction, circle.join)
        case "enter":
            raised = detail == "raised"
            await act(interaction, lambda work: circle.join_as(work, route.record, raised=raised))
        case "trial":
            await act(interaction, circle.offer_trial)
        case "claim":
            await act(interaction, lambda work: circle.claim(work, detail))
        case "challenge":
            await challenge(interaction, picked(interaction))
        case "handover":
            await act(interaction, lambda work: circle.hand_over(work, picked(interaction)))
        case "leave":
            await act(interaction, lambda work: circle.leave(work, route.record))
        case "rules":
            await look(interaction, lambda work: circle.explain(work, seats=bool(detail)))
        case _:
            await refuse(interaction, "not-offered")


@commands.on(Action.TRIAL)
async def choose_way(interaction: Interaction, route: Route) -> None:
    await act(
        interaction,
        lambda work: circle.attempt_trial(work, route.record, route.version, route.argument),
    )


async def challenge(interaction: Interaction, rival: str) -> None:
    await act(interaction, lambda work: duel.challenge(work, rival))
