"""`/foe add`, `make` and `edit`, and the buttons of a kept foe."""

from typing import get_args

from discord import app_commands
from discord.app_commands import Range

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, look
from bot.core.commands.options import Comment, Name, Prose, picked_id, suggesting
from bot.kolmogorov.common.commands import Might
from bot.kolmogorov.encounters.commands.rating import rate
from bot.kolmogorov.encounters.services import editing, encounters, keeping, shelf
from bot.kolmogorov.fights.commands.foes import BANDS, foe_group
from bot.kolmogorov.fights.services import foes, suggestions
from bot.kolmogorov.fights.services.entrances import Entrance
from bot.kolmogorov.fights.stored import MAX_FOES
from rules.kolmogorov.content import MAX_FOE_ARMOUR, MAX_FOE_BODY, Build, Nature
from rules.kolmogorov.terms import Band, Size

commands = CommandSet()

Count = Range[int, 1, MAX_FOES]
Body = Range[int, 1, MAX_FOE_BODY]
Breath = Range[int, 0, MAX_FOE_BODY]
Armour = Range[int, 0, MAX_FOE_ARMOUR]
_SIZES = [choice(size, f"size.{size}") for size in Size]
_NATURES = [choice(nature, f"nature.{nature}") for nature in get_args(Nature)]

bestiary = suggesting(suggestions.bestiary)
encounter_names = suggesting(shelf.suggest_encounters)


@commands.command("add", foe_group)
@app_commands.autocomplete(foe=bestiary)
@app_commands.choices(distance=BANDS)
async def add(
    interaction: Interaction,
    foe: Name,
    count: Count = 1,
    distance: str = "near",
    hidden: bool | None = None,
    name: Name = "",
    text: Prose = "",
    ally: bool | None = None,
) -> None:
    entrance = Entrance(count, Band(distance), hidden, name, text, ally)
    await act(interaction, lambda work: foes.add(work, foe, entrance))


@commands.command("make", foe_group)
@app_commands.autocomplete(encounter=encounter_names)
@app_commands.choices(distance=BANDS, size=_SIZES, nature=_NATURES)
async def make(
    interaction: Interaction,
    name: Name,
    size: str,
    body: Body,
    weapons: Comment = "",
    armour: Armour = 0,
    breath: Breath = 0,
    might: Might = 0,
    nimble: bool | None = None,
    nature: str = "living",
    count: Count = 1,
    distance: str = "near",
    hidden: bool = False,
    text: Prose = "",
    ally: bool = False,
    encounter: Name = "",
) -> None:
    figures = {"size": size, "body": body, "armour": armour, "breath": breath, "might": might}
    agile = nature == "mech" if nimble is None else nimble
    build = Build.model_validate({**figures, "nimble": agile, "nature": nature})
    entrance = Entrance(count, Band(distance), hidden, name, text, ally)
    if encounter:
        await rate(
            interaction, lambda work: encounters.invent(work, encounter, build, weapons, entrance)
        )
    else:
        await act(interaction, lambda work: foes.make(work, build, weapons, entrance))


@commands.command("edit", foe_group)
@app_commands.autocomplete(foe=suggesting(editing.suggest))
@app_commands.choices(size=_SIZES, nature=_NATURES)
async def edit(
    interaction: Interaction,
    foe: Name,
    name: Name | None = None,
    size: str | None = None,
    body: Body | None = None,
    weapons: Comment | None = None,
    armour: Armour | None = None,
    breath: Breath | None = None,
    might: Might | None = None,
    nimble: bool | None = None,
    nature: str | None = None,
    hidden: bool | None = None,
    ally: bool | None = None,
) -> None:
    figures = {"size": size, "body": body, "armour": armour, "breath": breath, "might": might}
    change = editing.Edit(
        {**figures, "nimble": nimble, "nature": nature}, weapons, name, hidden, ally
    )
    await act(interaction, lambda work: editing.edit(work, foe, change))


@commands.on(Action.KEPT_FOE)
async def show(interaction: Interaction, _: Route) -> None:
    await look(interaction, lambda work: keeping.show(work, picked_id(interaction) or 0))


@commands.on(Action.KEEP_FOE)
async def keep(interaction: Interaction, _: Route) -> None:
    await act(interaction, lambda work: keeping.keep(work, picked_id(interaction) or 0))


@commands.on(Action.TEND_FOE)
async def tend(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: keeping.tend(work, route.record, route.argument))


@commands.on(Action.BRING_FOE)
async def bring_on(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: keeping.bring_on(work, route.record))


@commands.on(Action.FORGET_FOE)
async def forget(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: keeping.forget(work, route.record))
