"""`/gm`, and the GM's buttons and forms."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, form_text, look, suggest
from bot.commands.options import (
    Bonus,
    Comment,
    LongProse,
    Might,
    Name,
    Number,
    Penalty,
    Prose,
    suggesting,
)
from bot.messages.views import View
from bot.services import desks, fight_suggestions, moves, review, rulings, scenes, suggestions
from bot.services.store import Service
from bot.services.work import Work
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Value

feature = Feature()
gm = feature.group("gm")

_VALUES: dict[str, Value] = {str(value): value for value in (*CHARACTER_VALUES, *MECH_VALUES)}
_VALUE_CHOICES = [
    *map(options.value_choice, _VALUES.values()),
    choice("level", "change.level"),
]


rolled_moves = suggesting(suggestions.rolled_moves)


async def unanswered(interaction: Interaction, typed: str) -> list[Choice[int]]:
    return await suggest(interaction, lambda work: suggestions.unanswered(work, str(typed)))


targets = suggesting(fight_suggestions.several, "character", "mech", "foe", everybody=True)
hazards = suggesting(fight_suggestions.hazards)


@feature.command("ask", gm)
@app_commands.autocomplete(character=options.characters, move=rolled_moves)
@app_commands.choices(stat=options.STATS)
async def ask(
    interaction: Interaction,
    character: Name,
    move: Name | None = None,
    stat: str | None = None,
    text: Prose = "",
    bonus: Bonus = 0,
    penalty: Penalty = 0,
    might: Might = 0,
) -> None:
    situation = options.situation("gm", stat, bonus, penalty, might)
    await act(interaction, lambda work: rulings.ask(work, character, move, text, situation))


@feature.command("answer", gm)
@app_commands.autocomplete(number=unanswered)
async def answer(interaction: Interaction, number: Number, text: LongProse = "") -> None:
    if text:
        await act(interaction, lambda work: rulings.answer(work, number, text))
    else:
        await look(interaction, lambda work: rulings.answer_form(work, number))


@feature.command("damage", gm)
@app_commands.autocomplete(target=targets, hazard=hazards)
async def damage(
    interaction: Interaction,
    target: Comment,
    dice: int | None = None,
    hazard: Name | None = None,
    piercing: int = 0,
    text: Prose = "",
) -> None:
    await act(
        interaction, lambda work: rulings.deal_damage(work, target, dice, hazard, piercing, text)
    )


@feature.command("adjust", gm)
@app_commands.autocomplete(target=options.combatants)
@app_commands.choices(value=_VALUE_CHOICES)
async def adjust(
    interaction: Interaction,
    target: Name,
    value: str,
    amount: Name,
    reason: Comment,
    maximum: bool = False,
) -> None:
    which: Value | Literal["level"] = _VALUES.get(value, "level")
    await act(
        interaction,
        lambda work: rulings.adjust(work, target, which, amount, reason, maximum=maximum),
    )


@feature.command("level", gm)
@app_commands.autocomplete(character=options.characters)
async def level(interaction: Interaction, character: Name | None = None) -> None:
    await act(interaction, lambda work: rulings.grant_level(work, character))


@feature.command("masterpost", gm)
async def masterpost(interaction: Interaction, text: LongProse = "") -> None:
    if text:
        await act(interaction, lambda work: scenes.masterpost(work, text))
    else:
        await look(interaction, scenes.masterpost_form)


@feature.on(Action.MASTERPOST_FORM)
async def masterpost_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: scenes.masterpost_form(work, route.record, route.argument))


@feature.on(Action.MASTERPOST)
async def publish_masterpost(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    await _act_from(
        route, interaction, lambda work: scenes.masterpost(work, text, route.record, route.version)
    )


@feature.on(Action.ANSWER_FORM)
async def answer_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: rulings.answer_form(work, route.record, route.argument))


@feature.on(Action.ANSWER)
async def publish_answer(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    await _act_from(route, interaction, lambda work: rulings.answer(work, route.record, text))


@feature.on(Action.LEAVE)
async def rule_on_leave(interaction: Interaction, route: Route) -> None:
    allowed = route.argument == "yes"
    await act(interaction, lambda work: moves.rule_on_leave(work, route.record, allowed=allowed))


@feature.on(Action.APPROVE)
async def approve(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: review.approve(work, route.record, route.version))


@feature.on(Action.RETURN_FORM)
async def return_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: review.return_form(work, route.record, route.version))


@feature.on(Action.RETURN)
async def send_back(interaction: Interaction, route: Route) -> None:
    note = form_text(interaction)
    await act(interaction, lambda work: review.send_back(work, route.record, route.version, note))


async def _act_from(route: Route, interaction: Interaction, service: Service) -> None:
    """A form that was opened from the desk leads back to it, one task shorter."""

    def then_desk(work: Work) -> View | None:
        view = service(work)
        return desks.gm_desk(work) if view is None and route.argument.startswith("desk") else view

    await act(interaction, then_desk)
