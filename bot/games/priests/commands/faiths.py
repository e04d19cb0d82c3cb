"""`/faith`, and the buttons of its builder."""

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import Name, chosen, suggesting
from bot.games.priests.commands.options import ShortName, choices
from bot.games.priests.services import faiths, suggestions
from rules.adnd.handbook import handbook

commands = CommandSet()
group = commands.group("faith")


@commands.command("create", group)
@app_commands.choices(deity=choices(handbook().deities))
async def create(interaction: Interaction, name: ShortName, deity: str | None = None) -> None:
    await act(interaction, lambda work: faiths.create(work, name, deity))


@commands.command("show", group)
@app_commands.autocomplete(faith=suggesting(suggestions.open_faiths))
async def show(interaction: Interaction, faith: Name | None = None) -> None:
    await look(interaction, lambda work: faiths.show(work, faith))


@commands.command("edit", group)
@app_commands.autocomplete(faith=suggesting(suggestions.built_faiths))
async def edit(interaction: Interaction, faith: Name) -> None:
    await look(interaction, lambda work: faiths.edit(work, faith))


@commands.command("delete", group)
@app_commands.autocomplete(faith=suggesting(suggestions.built_faiths))
async def delete(interaction: Interaction, faith: Name) -> None:
    await look(interaction, lambda work: faiths.ask_to_delete(work, faith))


@commands.on(Action.FAITH_PART)
async def open_part(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: faiths.open_part(work, route.record, route.argument))


@commands.on(Action.FAITH_PICK)
async def pick(interaction: Interaction, route: Route) -> None:
    (part, _, field), values = route.argument.partition(":"), chosen(interaction)
    await act(interaction, lambda work: faiths.pick(work, route.record, part, field, values))


@commands.on(Action.FAITH_FORM)
async def open_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: faiths.open_form(work, route.record, route.argument))


@commands.on(Action.FAITH_WORDS)
async def write(interaction: Interaction, route: Route) -> None:
    words = form_values(interaction)
    await act(interaction, lambda work: faiths.write(work, route.record, route.argument, words))


@commands.on(Action.FOUND_FAITH)
async def found(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: faiths.found(work, route.record))


@commands.on(Action.DELETE_FAITH)
async def confirm_deletion(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: faiths.delete(work, route.record))
