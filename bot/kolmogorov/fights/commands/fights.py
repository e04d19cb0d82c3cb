"""A player's commands in a fight: `/attack`, `/advance`, `/retreat`, `/odds` and `/field`."""

from discord import app_commands
from discord.app_commands import Choice

from bot.campaign.common.commands import playable_names
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, look, suggest
from bot.core.commands.options import Name, Prose, chosen
from bot.kolmogorov.common import commands as options
from bot.kolmogorov.common.commands import Bonus, Penalty
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import fights, suggestions
from bot.kolmogorov.fights.views import OddsView, Order
from bot.kolmogorov.moves.commands.moves import own_moves
from bot.kolmogorov.moves.services import moves
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import AVOID_DANGER

commands = CommandSet()


async def foes(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who = interaction.namespace.character
    return await suggest(interaction, lambda work: suggestions.standing_foes(work, typed, who))


async def weapons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who, target = interaction.namespace.character, interaction.namespace.target
    return await suggest(
        interaction, lambda work: suggestions.own_weapons(work, typed, who, target)
    )


@commands.command("attack")
@app_commands.autocomplete(target=foes, weapon=weapons, character=playable_names)
async def attack(
    interaction: Interaction,
    target: Name | None = None,
    weapon: Name | None = None,
    text: Prose = "",
    non_lethal: bool | None = None,
    bonus: Bonus = 0,
    penalty: Penalty = 0,
    character: Name | None = None,
) -> None:
    situation = _armed(weapon, non_lethal, bonus, penalty)
    await act(interaction, lambda work: fights.attack(work, character, target, text, situation))


@commands.command("odds")
@app_commands.autocomplete(target=foes, weapon=weapons, move=own_moves, character=playable_names)
async def odds(
    interaction: Interaction,
    target: Name | None = None,
    weapon: Name | None = None,
    move: Name | None = None,
    non_lethal: bool | None = None,
    bonus: Bonus = 0,
    penalty: Penalty = 0,
    character: Name | None = None,
) -> None:
    situation = _armed(weapon, non_lethal, bonus, penalty)
    await look(interaction, lambda work: fights.show_odds(work, character, target, move, situation))


@commands.command("advance")
@app_commands.autocomplete(target=foes, character=playable_names)
async def advance(
    interaction: Interaction,
    target: Name | None = None,
    text: Prose = "",
    jets: bool = False,
    character: Name | None = None,
) -> None:
    await _manoeuvre(interaction, -1 - jets, character, target, text)


@commands.command("retreat")
@app_commands.autocomplete(target=foes, character=playable_names)
async def retreat(
    interaction: Interaction,
    target: Name | None = None,
    text: Prose = "",
    jets: bool = False,
    character: Name | None = None,
) -> None:
    await _manoeuvre(interaction, 1 + jets, character, target, text)


@commands.command("field")
async def field(interaction: Interaction, share: bool = False) -> None:
    await look(interaction, lambda work: fights.show_field(work, share=share))


@commands.on(Action.FIELD)
async def open_field(interaction: Interaction, _: Route) -> None:
    await look(interaction, fights.show_field)


@commands.on(Action.MANOEUVRE)
async def manoeuvre(interaction: Interaction, route: Route) -> None:
    await _manoeuvre(interaction, -1 if route.argument == "in" else 1, None, None, "")


@commands.on(Action.ODDS)
async def open_odds(interaction: Interaction, route: Route) -> None:
    """The field's menu picks a foe, and the odds' own picks another weapon."""
    picked = chosen(interaction)[0]

    def service(work: Work) -> OddsView:
        if not route.record:
            return fights.show_odds(work, None, f"foe:{picked}", None, Situation())
        return fights.compare(work, _order(route), picked)

    await look(interaction, service)


@commands.on(Action.ATTACK_FORM)
async def attack_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: fights.attack_form(work, _order(route)))


@commands.on(Action.ATTACK)
async def commit(interaction: Interaction, route: Route) -> None:
    def service(work: Work) -> None:
        order, work.effects.removes_buttons = _order(route), True
        text = form_text(interaction)
        fights.attack(work, order.who, order.target, text, order.situation, order.move)

    await act(interaction, service)


async def _manoeuvre(
    interaction: Interaction, course: int, who: str | None, target: str | None, text: str
) -> None:
    situation = Situation(course=course)
    await act(
        interaction, lambda work: moves.make(work, who, AVOID_DANGER, text, target, situation)
    )


def _armed(weapon: str | None, non_lethal: bool | None, bonus: int, penalty: int) -> Situation:
    typed = options.situation("player", None, bonus, penalty, 0)
    return typed.but(weapon=weapon, non_lethal=non_lethal)


def _order(route: Route) -> Order:
    return Order.parse(route.record, route.version, route.argument)
