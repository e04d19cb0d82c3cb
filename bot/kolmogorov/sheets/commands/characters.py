"""`/character`, `/mech` and `/sheet`."""

import discord
from discord import app_commands

from bot.campaign.common.commands import character_names, gm, playable_names
from bot.campaign.pictures.commands.portraits import act_with_portrait
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, download, look, respond
from bot.core.commands.options import Comment, Name, Prose, chosen
from bot.core.commands.uploads import expecting
from bot.core.exchange import Caller, Reply
from bot.kolmogorov.common import commands as options
from bot.kolmogorov.moves.commands.gm import characters as several_characters
from bot.kolmogorov.moves.services import moves, rulings
from bot.kolmogorov.sheets.services import drafts, portraits, sheets
from rules.kolmogorov import sheet_file
from rules.kolmogorov.dossier import Step
from rules.kolmogorov.terms import CHARGES, Track

commands = CommandSet()
characters = commands.group("character")
mechs = commands.group("mech")


@commands.command("sheet")
@app_commands.autocomplete(character=options.sheets)
async def sheet(
    interaction: Interaction, character: Name | None = None, share: bool = False
) -> None:
    await look(interaction, lambda work: sheets.show(work, character, share=share))


@commands.command("create", characters)
async def create(interaction: Interaction) -> None:
    await act(interaction, drafts.create)


@commands.command("edit", characters)
async def edit(interaction: Interaction) -> None:
    await act(interaction, drafts.edit)


@commands.command("portrait", characters)
async def portrait(interaction: Interaction, image: discord.Attachment) -> None:
    await act_with_portrait(interaction, image, portraits.check, portraits.set_portrait)


@commands.command("build", mechs)
async def build_mech(interaction: Interaction) -> None:
    await act(interaction, lambda work: drafts.edit(work, Step.MECH))


@commands.command("spend", mechs)
@app_commands.autocomplete(character=playable_names)
@app_commands.choices(
    what=[options.value_choice(one) for one in (*CHARGES, Track.FUEL, Track.AMMO)]
)
async def spend(
    interaction: Interaction, what: str, text: Prose = "", character: Name | None = None
) -> None:
    await act(interaction, lambda work: moves.spend(work, character, Track(what), text))


@commands.command("level", characters)
async def level(interaction: Interaction) -> None:
    await look(interaction, sheets.offer_traits)


@commands.command("retire", characters)
@app_commands.autocomplete(character=character_names)
async def retire(interaction: Interaction, character: Name | None = None) -> None:
    await look(interaction, lambda work: sheets.ask_retirement(work, character))


@commands.command("export", characters)
@app_commands.autocomplete(character=options.sheets)
async def export(interaction: Interaction, character: Name | None = None) -> None:
    await look(interaction, lambda work: sheets.export(work, character))


@commands.command("import", characters)
async def import_sheet(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        async with expecting("sheet", file):
            sheet_file.check_size(file.size)
            data = await download(file)
            await store.query(caller, lambda work: sheet_file.read(data, work.book))
        return await store.write(caller, lambda work: drafts.import_sheet(work, data))

    await respond(interaction, job)


@commands.on(Action.DETAILS)
async def details(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: sheets.details(work, route.record))


@commands.on(Action.SUBMITTED_DETAILS)
async def submitted_details(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: sheets.submitted_details(work, route.record))


@commands.on(Action.RETIRE)
async def confirm_retirement(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sheets.retire(work, route.record))


@commands.on(Action.OFFER_TRAITS)
async def offer_traits(interaction: Interaction, _: Route) -> None:
    await look(
        interaction,
        lambda work: sheets.offer_traits(work, *chosen(interaction)[:1]),
    )


@commands.on(Action.TAKE_TRAIT)
async def take_trait(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sheets.take_trait(work, route.record, route.argument))


@commands.command("level", gm)
@app_commands.autocomplete(character=several_characters)
async def grant_level(
    interaction: Interaction, character: Comment | None = None, reason: Comment = ""
) -> None:
    await act(interaction, lambda work: rulings.grant_level(work, character, reason))
