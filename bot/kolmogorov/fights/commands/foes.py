"""`/foe`, and the GM's other commands and buttons in a fight."""

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.campaign.common.commands import character_names, gm
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, refuse, suggest
from bot.core.commands.options import Comment, Name, Prose, chosen, suggesting
from bot.kolmogorov.common.services import suggestions as common_suggestions
from bot.kolmogorov.common.services.roster import EVERYBODY
from bot.kolmogorov.fights.services import aftermath, allies, foes, suggestions, threats
from bot.kolmogorov.moves.commands.gm import targets
from bot.kolmogorov.orders.services import conditions
from rules.kolmogorov.terms import Band

commands = CommandSet()
foe_group = commands.group("foe")

BANDS = [choice(band, f"band.{band}") for band in Band]

one_foe = suggesting(common_suggestions.subjects, "foe")
some_foes = suggesting(suggestions.several, "foe", everybody=True)
removable = suggesting(suggestions.removable)
characters = suggesting(suggestions.several, "character")


async def victims(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who = interaction.namespace.foe
    return await suggest(interaction, lambda work: suggestions.victims(work, typed, who))


async def weapons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who = interaction.namespace.foe
    return await suggest(interaction, lambda work: suggestions.foe_weapons(work, typed, who))


async def afflictions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who = interaction.namespace.target
    return await suggest(interaction, lambda work: conditions.suggest(work, typed, who))


@commands.command("attack", foe_group)
@app_commands.autocomplete(foe=one_foe, targets=victims, weapon=weapons)
async def attack(
    interaction: Interaction,
    foe: Name,
    targets: Comment,
    weapon: Name | None = None,
    text: Prose = "",
    dodge: bool = True,
) -> None:
    await act(
        interaction, lambda work: allies.attack(work, foe, targets, weapon, text, dodge=dodge)
    )


@commands.command("move", foe_group)
@app_commands.autocomplete(foe=some_foes, characters=characters)
@app_commands.choices(distance=BANDS)
async def move(
    interaction: Interaction, foe: Comment, distance: str, characters: Comment | None = None
) -> None:
    await act(interaction, lambda work: foes.move(work, foe, Band(distance), characters))


@commands.command("hide", foe_group)
@app_commands.autocomplete(foe=one_foe)
async def hide(interaction: Interaction, foe: Name) -> None:
    await act(interaction, lambda work: foes.toggle_hidden(work, foe))


@commands.command("abandon", foe_group)
@app_commands.autocomplete(foe=one_foe)
async def abandon(interaction: Interaction, foe: Name, text: Prose = "") -> None:
    await act(interaction, lambda work: foes.abandon(work, foe, text))


@commands.command("remove", foe_group)
@app_commands.autocomplete(foe=removable)
async def remove(interaction: Interaction, foe: Comment, text: Prose = "") -> None:
    await act(interaction, lambda work: foes.remove(work, foe, text))


@commands.command("clear", foe_group)
async def clear(interaction: Interaction, fuel: Range[int, 0, 9] = 1, text: Prose = "") -> None:
    await act(interaction, lambda work: foes.end_fight(work, fuel, text))


@commands.command("condition", gm)
@app_commands.autocomplete(target=targets, condition=afflictions)
async def condition(
    interaction: Interaction,
    target: Comment,
    condition: Name,
    clear: bool | None = None,
    reason: Comment = "",
) -> None:
    await act(interaction, lambda work: conditions.toggle(work, target, condition, reason, clear))


@commands.command("death", gm)
@app_commands.autocomplete(character=character_names)
async def death(interaction: Interaction, character: Name, text: Prose = "") -> None:
    await act(interaction, lambda work: foes.declare_dead(work, character, text))


@commands.on(Action.FOE_ATTACK)
async def attack_everybody(interaction: Interaction, _: Route) -> None:
    foe = f"foe:{chosen(interaction)[0]}"
    await act(
        interaction, lambda work: threats.attack(work, foe, EVERYBODY[0], None, "", dodge=True)
    )


@commands.on(Action.ALLY_ATTACK)
async def ally_attack(interaction: Interaction, _: Route) -> None:
    match chosen(interaction)[0].split(":"):
        case [ally, foe, weapon]:
            who, whom = f"foe:{ally}", f"foe:{foe}"
            await act(
                interaction, lambda work: allies.attack(work, who, whom, weapon, "", dodge=True)
            )
        case _:
            await refuse(interaction, "gone")


@commands.on(Action.STRIKE_BACK)
async def strike_back(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: aftermath.strike_back(work, route.record))


@commands.on(Action.SPLASH)
async def splash(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: aftermath.splash(work, route.record, chosen(interaction)))
