"""The part of `/priest` that keeps a sheet. Even showing one may store a dawn in the circle."""

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, look
from bot.core.commands.options import Name, suggesting
from bot.games.priests.commands.lookups import priest
from bot.games.priests.commands.options import ShortName, choices, picked
from bot.games.priests.services import adventuring, sheets, suggestions
from rules.adnd.handbook import handbook
from rules.adnd.terms import Threat

commands = CommandSet()


@commands.command("create", priest)
@app_commands.autocomplete(faith=suggesting(suggestions.open_faiths))
@app_commands.choices(race=choices(handbook().races))
async def create(
    interaction: Interaction,
    name: ShortName,
    faith: Name,
    race: str | None = None,
    abilities: app_commands.Range[str, 1, 200] | None = None,
    experience: Name = "0",
) -> None:
    await act(
        interaction, lambda work: sheets.create(work, name, faith, race, abilities, experience)
    )


@commands.command("sheet", priest)
@app_commands.autocomplete(name=suggesting(suggestions.priests))
async def sheet(interaction: Interaction, name: Name | None = None, share: bool = False) -> None:
    await act(interaction, lambda work: sheets.show(work, name, share=share))


@commands.command("xp", priest)
async def gain_experience(interaction: Interaction, amount: Name) -> None:
    await act(interaction, lambda work: adventuring.gain_experience(work, amount))


@commands.command("hp", priest)
async def hit_points(interaction: Interaction, change: app_commands.Range[int, -999, 999]) -> None:
    await act(interaction, lambda work: adventuring.change_hit_points(work, change))


@commands.command("prepare", priest)
@app_commands.autocomplete(spell=suggesting(suggestions.preparable))
async def prepare(
    interaction: Interaction, spell: Name | None = None, count: app_commands.Range[int, 1, 13] = 1
) -> None:
    await act(interaction, lambda work: sheets.prepare(work, spell, count))


@commands.command("cast", priest)
@app_commands.autocomplete(spell=suggesting(suggestions.castable))
async def cast(interaction: Interaction, spell: Name, target: Name = "") -> None:
    await act(interaction, lambda work: adventuring.cast(work, spell, target))


@commands.command("rest", priest)
async def rest(interaction: Interaction, days: app_commands.Range[int, 1, 365] = 1) -> None:
    await act(interaction, lambda work: adventuring.rest(work, days))


@commands.command("save", priest)
@app_commands.choices(
    against=[choice(threat, f"priest-threat.{threat}") for threat in Threat],
    nature=[choice(one, f"priest-nature.{one}") for one in ("fire", "electricity", "mind")],
)
async def save(
    interaction: Interaction,
    against: str,
    nature: str | None = None,
    modifier: app_commands.Range[int, -20, 20] = 0,
) -> None:
    await act(interaction, lambda work: adventuring.save(work, Threat(against), nature, modifier))


@commands.command("turn", priest)
@app_commands.choices(undead=choices(handbook().undead))
async def turn(interaction: Interaction, undead: str) -> None:
    await act(interaction, lambda work: adventuring.turn(work, undead))


@commands.command("equip", priest)
@app_commands.autocomplete(item=suggesting(suggestions.gear))
async def equip(interaction: Interaction, item: Name) -> None:
    await act(interaction, lambda work: sheets.equip(work, item))


@commands.command("language", priest)
@app_commands.autocomplete(language=suggesting(suggestions.languages))
async def language(interaction: Interaction, language: ShortName) -> None:
    await act(interaction, lambda work: sheets.learn_language(work, language))


@commands.command("delete", priest)
@app_commands.autocomplete(name=suggesting(suggestions.own_priests))
async def delete(interaction: Interaction, name: Name | None = None) -> None:
    await look(interaction, lambda work: sheets.ask_to_delete(work, name))


@commands.on(Action.PRIEST_SHEET)
async def open_sheet(interaction: Interaction, route: Route) -> None:
    play = route.argument == "play"
    await act(interaction, lambda work: sheets.open_sheet(work, route.record, play=play))


@commands.on(Action.PRAYERS)
async def open_prayers(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: sheets.open_prayers(work, route.record, picked(interaction))
    )


@commands.on(Action.PREPARE)
async def change_prayers(interaction: Interaction, route: Route) -> None:
    what, _, rank = route.argument.partition(":")
    value = picked(interaction) or rank
    await act(
        interaction,
        lambda work: sheets.change_prayers(work, route.record, route.version, what, value),
    )


@commands.on(Action.DELETE_PRIEST)
async def confirm_deletion(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sheets.delete(work, route.record))
