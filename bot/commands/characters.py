"""`/character`, `/mech` and `/sheet`."""

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, download, look, respond
from bot.commands.options import Name, Prose
from bot.messages.exchange import Caller, Reply
from bot.services import drafts, moves, sheets
from rules.kolmogorov import sheet_file
from rules.kolmogorov.dossier import Step
from rules.kolmogorov.terms import CHARGES, Track

feature = Feature()
characters = feature.group("character")
mechs = feature.group("mech")


@feature.command("sheet")
@app_commands.autocomplete(character=options.sheets)
async def sheet(
    interaction: Interaction, character: Name | None = None, share: bool = False
) -> None:
    await look(interaction, lambda work: sheets.show(work, character, share=share))


@feature.command("create", characters)
async def create(interaction: Interaction) -> None:
    await act(interaction, drafts.create)


@feature.command("edit", characters)
async def edit(interaction: Interaction) -> None:
    await act(interaction, drafts.edit)


@feature.command("build", mechs)
async def build_mech(interaction: Interaction) -> None:
    await act(interaction, lambda work: drafts.edit(work, Step.MECH))


@feature.command("spend", mechs)
@app_commands.autocomplete(character=options.playable)
@app_commands.choices(
    what=[options.value_choice(one) for one in (*CHARGES, Track.FUEL, Track.AMMO)]
)
async def spend(
    interaction: Interaction, what: str, text: Prose = "", character: Name | None = None
) -> None:
    await act(interaction, lambda work: moves.spend(work, character, Track(what), text))


@feature.command("level", characters)
async def level(interaction: Interaction) -> None:
    await look(interaction, sheets.offer_traits)


@feature.command("retire", characters)
@app_commands.autocomplete(character=options.characters)
async def retire(interaction: Interaction, character: Name | None = None) -> None:
    await look(interaction, lambda work: sheets.ask_retirement(work, character))


@feature.command("export", characters)
@app_commands.autocomplete(character=options.sheets)
async def export(interaction: Interaction, character: Name | None = None) -> None:
    await look(interaction, lambda work: sheets.export(work, character))


@feature.command("import", characters)
async def import_sheet(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        sheet_file.check_size(file.size)
        data = await download(file)
        return await store.write(caller, lambda work: drafts.import_sheet(work, data))

    await respond(interaction, job)


@feature.on(Action.DETAILS)
async def details(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: sheets.details(work, route.record))


@feature.on(Action.SUBMITTED_DETAILS)
async def submitted_details(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: sheets.submitted_details(work, route.record))


@feature.on(Action.RETIRE)
async def confirm_retirement(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sheets.retire(work, route.record))


@feature.on(Action.OFFER_TRAITS)
async def offer_traits(interaction: Interaction, _: Route) -> None:
    await look(
        interaction, lambda work: sheets.offer_traits(work, *options.chosen(interaction)[:1])
    )


@feature.on(Action.TAKE_TRAIT)
async def take_trait(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sheets.take_trait(work, route.record, route.argument))
