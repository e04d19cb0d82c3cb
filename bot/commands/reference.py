"""`/help`, `/rules` and `/language`."""

from discord import app_commands
from discord.app_commands import Choice

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, look, suggest
from bot.commands.options import LANGUAGE_CHOICES, Name, chosen, language_of
from bot.services import guidance, reference, suggestions

feature = Feature()


async def rule_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(interaction, lambda work: suggestions.rules(work, typed))


@feature.command("help", anywhere=True)
async def show_help(interaction: Interaction) -> None:
    await look(interaction, guidance.show_help)


@feature.on(Action.PRIMER)
async def show_primer(interaction: Interaction, _: Route) -> None:
    await look(interaction, guidance.show_primer)


@feature.command("rules", anywhere=True)
@app_commands.autocomplete(query=rule_names)
async def rules(interaction: Interaction, query: Name = "", share: bool = False) -> None:
    await look(interaction, lambda work: reference.show_rule(work, query, share=share))


@feature.on(Action.RULE)
async def open_rule(interaction: Interaction, _: Route) -> None:
    await look(interaction, lambda work: reference.show_rule(work, chosen(interaction)[0]))


@feature.command("language", anywhere=True)
@app_commands.choices(language=[*LANGUAGE_CHOICES, choice("auto", "language.auto")])
async def set_language(interaction: Interaction, language: str) -> None:
    await act(interaction, lambda work: reference.set_language(work, language_of(language)))
