"""`/help`, `/rules` and `/language`."""

from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, look
from bot.commands.options import LANGUAGE_CHOICES, Name, chosen, language_of, suggesting
from bot.services import guidance, reference, suggestions

feature = Feature()


rule_names = suggesting(suggestions.rules)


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
