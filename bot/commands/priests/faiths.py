"""`/faith`, and the buttons of its builder."""

from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, form_values, look
from bot.commands.options import Name, chosen, suggesting
from bot.commands.priests.options import ShortName, choices
from bot.services.priests import faiths, suggestions
from rules.adnd.handbook import handbook

feature = Feature()
group = feature.group("faith")


@feature.command("create", group)
@app_commands.choices(deity=choices(handbook().deities))
async def create(interaction: Interaction, name: ShortName, deity: str | None = None) -> None:
    await act(interaction, lambda work: faiths.create(work, name, deity))


@feature.command("show", group)
@app_commands.autocomplete(faith=suggesting(suggestions.open_faiths))
async def show(interaction: Interaction, faith: Name | None = None) -> None:
    await look(interaction, lambda work: faiths.show(work, faith))


@feature.command("edit", group)
@app_commands.autocomplete(faith=suggesting(suggestions.built_faiths))
async def edit(interaction: Interaction, faith: Name) -> None:
    await look(interaction, lambda work: faiths.edit(work, faith))


@feature.command("delete", group)
@app_commands.autocomplete(faith=suggesting(suggestions.built_faiths))
async def delete(interaction: Interaction, faith: Name) -> None:
    await look(interaction, lambda work: faiths.ask_to_delete(work, faith))


@feature.on(Action.FAITH_PART)
async def open_part(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: faiths.open_part(work, route.record, route.argument))


@feature.on(Action.FAITH_PICK)
async def pick(interaction: Interaction, route: Route) -> None:
    (part, _, field), values = route.argument.partition(":"), chosen(interaction)
    await act(interaction, lambda work: faiths.pick(work, route.record, part, field, values))


@feature.on(Action.FAITH_FORM)
async def open_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: faiths.open_form(work, route.record, route.argument))


@feature.on(Action.FAITH_WORDS)
async def write(interaction: Interaction, route: Route) -> None:
    words = form_values(interaction)
    await act(interaction, lambda work: faiths.write(work, route.record, route.argument, words))


@feature.on(Action.FOUND_FAITH)
async def found(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: faiths.found(work, route.record))


@feature.on(Action.DELETE_FAITH)
async def confirm_deletion(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: faiths.delete(work, route.record))
