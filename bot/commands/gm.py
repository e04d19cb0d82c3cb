"""`/gm`, and the GM's buttons and forms."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice

from bot.cards.routes import Action, Route
from bot.commands import options
from bot.commands.declare import Feature, choice
from bot.commands.dispatch import Interaction, act, form_values, look, suggest
from bot.commands.options import Bonus, Comment, LongProse, Might, Name, Number, Penalty, Prose
from bot.services import review, rulings, scenes, suggestions
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Value

feature = Feature()
gm = feature.group("gm")

_VALUES: dict[str, Value] = {str(value): value for value in (*CHARACTER_VALUES, *MECH_VALUES)}
_VALUE_CHOICES = [
    *map(options.value_choice, _VALUES.values()),
    choice("level", "change.level"),
]


async def rolled_moves(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(interaction, lambda work: suggestions.rolled_moves(work, typed))


async def unanswered(interaction: Interaction, typed: str) -> list[Choice[int]]:
    return await suggest(interaction, lambda work: suggestions.unanswered(work, str(typed)))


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
@app_commands.autocomplete(target=options.characters_and_mechs)
async def damage(
    interaction: Interaction, target: Name, dice: int, piercing: int = 0, text: Prose = ""
) -> None:
    await act(interaction, lambda work: rulings.deal_damage(work, target, dice, piercing, text))


@feature.command("adjust", gm)
@app_commands.autocomplete(target=options.characters_and_mechs)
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


@feature.on(Action.MASTERPOST)
async def publish_masterpost(interaction: Interaction, _: Route) -> None:
    await act(interaction, lambda work: scenes.masterpost(work, _text(interaction)))


@feature.on(Action.ANSWER_FORM)
async def answer_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: rulings.answer_form(work, route.record))


@feature.on(Action.ANSWER)
async def publish_answer(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: rulings.answer(work, route.record, _text(interaction)))


@feature.on(Action.APPROVE)
async def approve(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: review.approve(work, route.record, route.version))


@feature.on(Action.RETURN_FORM)
async def return_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: review.return_form(work, route.record, route.version))


@feature.on(Action.RETURN)
async def send_back(interaction: Interaction, route: Route) -> None:
    note = _text(interaction)
    await act(interaction, lambda work: review.send_back(work, route.record, route.version, note))


def _text(interaction: Interaction) -> str:
    return form_values(interaction).get("text", "")
