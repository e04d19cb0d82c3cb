"""`/move`, and a player's buttons on the cards that follow."""

from discord import app_commands
from discord.app_commands import Choice

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, suggest
from bot.commands.options import Bonus, Might, Name, Penalty, Prose
from bot.services import luck, moves, suggestions

feature = Feature()


async def own_moves(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(
        interaction,
        lambda work: suggestions.own_moves(work, typed, interaction.namespace.character),
    )


async def targets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    move = interaction.namespace.move or ""
    return await suggest(interaction, lambda work: suggestions.targets(work, typed, move))


@feature.command("move")
@app_commands.autocomplete(move=own_moves, target=targets, character=options.playable)
@app_commands.choices(stat=options.STATS)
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
    situation = options.situation("player", stat, bonus, penalty, might)
    await act(interaction, lambda work: moves.make(work, character, move, text, target, situation))


@feature.on(Action.PICK)
async def pick(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: moves.pick(work, route.record, route.argument))


@feature.on(Action.ANSWER_CALL)
async def answer_call(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: moves.answer_call(work, route.record, route.argument))


@feature.on(Action.LUCK)
async def spend_luck(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: luck.spend(work, route.record))
