"""`/foe prepare` and `/foe list`, and the buttons of an encounter."""

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, form_values, look
from bot.core.commands.options import Name, chosen, picked_id, suggesting
from bot.kolmogorov.encounters.commands.foes import Count, bestiary, encounter_names
from bot.kolmogorov.encounters.commands.rating import rate
from bot.kolmogorov.encounters.services import danger, encounters, lookup, shelf
from bot.kolmogorov.fights.commands.foes import BANDS, foe_group
from bot.kolmogorov.fights.services.entrances import Entrance
from rules.kolmogorov.terms import Band

commands = CommandSet()


@commands.command("prepare", foe_group)
@app_commands.autocomplete(encounter=encounter_names, foe=bestiary)
@app_commands.choices(distance=BANDS)
async def prepare(
    interaction: Interaction,
    encounter: Name,
    foe: Name,
    count: Count = 1,
    distance: str = "near",
    hidden: bool | None = None,
    name: Name = "",
    ally: bool | None = None,
) -> None:
    entrance = Entrance(count, Band(distance), hidden, name, ally=ally)
    await rate(interaction, lambda work: encounters.prepare(work, encounter, foe, entrance))


@commands.command("list", foe_group)
@app_commands.autocomplete(name=suggesting(lookup.suggest))
async def listing(interaction: Interaction, name: Name = "") -> None:
    await rate(
        interaction,
        lambda work: lookup.show(work, name) if name else shelf.show(work),
        writes=False,
    )


@commands.on(Action.FOE_LIST)
async def open_list(interaction: Interaction, _: Route) -> None:
    await look(interaction, shelf.show)


@commands.on(Action.ENCOUNTER)
async def show(interaction: Interaction, _: Route) -> None:
    key = picked_id(interaction) or 0
    await rate(interaction, lambda work: encounters.show(work, key), writes=False)


@commands.on(Action.NAME_ENCOUNTER_FORM)
async def name_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: encounters.name_form(work, route.record))


@commands.on(Action.NAME_ENCOUNTER)
async def give_name(interaction: Interaction, route: Route) -> None:
    name = form_values(interaction).get("name", "")
    await rate(interaction, lambda work: encounters.give_name(work, route.record, name))


@commands.on(Action.REINFORCE)
async def reinforce(interaction: Interaction, route: Route) -> None:
    picked = chosen(interaction)[0]
    await rate(interaction, lambda work: encounters.reinforce(work, route.record, picked))


@commands.on(Action.RECOUNT)
async def recount(interaction: Interaction, route: Route) -> None:
    picked = chosen(interaction)[0]
    await rate(interaction, lambda work: encounters.recount(work, route.record, picked))


@commands.on(Action.BRING_ON_FORM)
async def entrance_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: encounters.entrance_form(work, route.record))


@commands.on(Action.BRING_ON)
async def bring_on(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    await act(interaction, lambda work: encounters.bring_on(work, route.record, text))


@commands.on(Action.DISCARD_ENCOUNTER)
async def discard(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: encounters.discard(work, route.record))


@commands.on(Action.DANGER)
async def field_danger(interaction: Interaction, _: Route) -> None:
    await rate(interaction, danger.of_field, writes=False)
