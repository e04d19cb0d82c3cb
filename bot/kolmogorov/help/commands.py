"""`/help` and `/rules`."""

from dataclasses import replace

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, look
from bot.core.commands.options import Name, chosen, suggesting
from bot.kolmogorov.common.services import suggestions
from bot.kolmogorov.help.services import guidance, reference

commands = CommandSet()


rule_names = suggesting(suggestions.rules)


@commands.command("help", anywhere=True)
async def show_help(interaction: Interaction) -> None:
    await look(interaction, guidance.show_help)


@commands.on(Action.MORE_HELP)
async def show_more(interaction: Interaction, _: Route) -> None:
    await look(interaction, lambda work: replace(guidance.show_help(work), whole=True))


@commands.on(Action.PRIMER)
async def show_primer(interaction: Interaction, _: Route) -> None:
    await look(interaction, guidance.show_primer)


@commands.command("rules", anywhere=True)
@app_commands.autocomplete(query=rule_names)
async def rules(interaction: Interaction, query: Name = "", share: bool = False) -> None:
    await look(interaction, lambda work: reference.show_rule(work, query, share=share))


@commands.on(Action.RULE)
async def open_rule(interaction: Interaction, _: Route) -> None:
    await look(interaction, lambda work: reference.show_rule(work, chosen(interaction)[0]))
