"""`/move`, and a player's buttons on the cards that follow."""

from functools import partial

from discord import app_commands
from discord.app_commands import Choice

from bot.campaign.common.commands import playable_names
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, suggest
from bot.core.commands.options import Name, Prose, chosen
from bot.kolmogorov.common import commands as options
from bot.kolmogorov.common.commands import Bonus, Might, Penalty
from bot.kolmogorov.common.services import suggestions
from bot.kolmogorov.moves.services import luck, moves

commands = CommandSet()


async def own_moves(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(
        interaction,
        lambda work: suggestions.own_moves(work, typed, interaction.namespace.character),
    )


async def targets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    move = interaction.namespace.move or ""
    return await suggest(interaction, lambda work: suggestions.targets(work, typed, move))


@commands.command("move")
@app_commands.autocomplete(
    move=own_moves, target=targets, character=playable_names, stat=options.stats
)
async def make_move(
    interaction: Interaction,
    move: Name,
    text: Prose = "",
    target: Name | None = None,
    bonus: Bonus = 0,
    penalty: Penalty = 0,
    might: Might = 0,
    stat: str | None = None,
    character: Name | None = None,
) -> None:
    situation = partial(options.situation, "player", stat, bonus, penalty, might)
    await act(
        interaction, lambda work: moves.make(work, character, move, text, target, situation())
    )


@commands.on(Action.PICK)
async def pick(interaction: Interaction, route: Route) -> None:
    option = route.argument or "".join(chosen(interaction))  # A gathering has menus.
    await act(interaction, lambda work: moves.pick(work, route.record, option))


@commands.on(Action.ANSWER_CALL)
async def answer_call(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: moves.answer_call(work, route.record, route.argument))


@commands.on(Action.LUCK)
async def spend_luck(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: luck.spend(work, route.record))
