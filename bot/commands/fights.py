"""A player's commands in a fight: `/attack`, `/advance`, `/retreat`, `/odds` and `/field`."""

from discord import app_commands
from discord.app_commands import Choice

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, form_text, look, suggest
from bot.commands.moves import own_moves
from bot.commands.options import Bonus, Name, Penalty, Prose, chosen
from bot.messages.fights import OddsView, Order
from bot.services import fight_suggestions, fights, moves
from bot.services.work import Work
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import AVOID_DANGER

feature = Feature()


async def foes(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who = interaction.namespace.character
    return await suggest(
        interaction, lambda work: fight_suggestions.standing_foes(work, typed, who)
    )


async def weapons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    who, target = interaction.namespace.character, interaction.namespace.target
    return await suggest(
        interaction, lambda work: fight_suggestions.own_weapons(work, typed, who, target)
    )


@feature.command("attack")
@app_commands.autocomplete(target=foes, weapon=weapons, character=options.playable)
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


@feature.command("odds")
@app_commands.autocomplete(target=foes, weapon=weapons, move=own_moves, character=options.playable)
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


@feature.command("advance")
@app_commands.autocomplete(target=foes, character=options.playable)
async def advance(
    interaction: Interaction,
    target: Name | None = None,
    text: Prose = "",
    jets: bool = False,
    character: Name | None = None,
) -> None:
    await _manoeuvre(interaction, -1 - jets, character, target, text)


@feature.command("retreat")
@app_commands.autocomplete(target=foes, character=options.playable)
async def retreat(
    interaction: Interaction,
    target: Name | None = None,
    text: Prose = "",
    jets: bool = False,
    character: Name | None = None,
) -> None:
    await _manoeuvre(interaction, 1 + jets, character, target, text)


@feature.command("field")
async def field(interaction: Interaction, share: bool = False) -> None:
    await look(interaction, lambda work: fights.show_field(work, share=share))


@feature.on(Action.FIELD)
async def open_field(interaction: Interaction, _: Route) -> None:
    await look(interaction, fights.show_field)


@feature.on(Action.MANOEUVRE)
async def manoeuvre(interaction: Interaction, route: Route) -> None:
    await _manoeuvre(interaction, -1 if route.argument == "in" else 1, None, None, "")


@feature.on(Action.ODDS)
async def open_odds(interaction: Interaction, route: Route) -> None:
    """The field's menu picks a foe, and the odds' own picks another weapon."""
    picked = chosen(interaction)[0]

    def service(work: Work) -> OddsView:
        if not route.record:
            return fights.show_odds(work, None, f"foe:{picked}", None, Situation())
        return fights.compare(work, _order(route), picked)

    await look(interaction, service)


@feature.on(Action.ATTACK_FORM)
async def attack_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: fights.attack_form(work, _order(route)))


@feature.on(Action.ATTACK)
async def commit(interaction: Interaction, route: Route) -> None:
    def service(work: Work) -> None:
        order, work.disarms = _order(route), True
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
