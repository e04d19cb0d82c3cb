"""The GM's rulings under `/gm`, and their buttons and forms."""

from functools import partial
from typing import Literal

from discord import app_commands
from discord.app_commands import Choice

from bot.campaign.common.commands import act_from, gm
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, look, suggest
from bot.core.commands.options import Comment, LongProse, Name, Number, Prose, chosen, suggesting
from bot.kolmogorov.common import commands as options
from bot.kolmogorov.common.commands import Bonus, Might, Penalty
from bot.kolmogorov.common.services import suggestions, values
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import suggestions as fight_suggestions
from bot.kolmogorov.moves.services import moves, rulings
from rules.kolmogorov.terms import CHARACTER_VALUES, MECH_VALUES, Value

commands = CommandSet()

_VALUES: list[Value | Literal["level"]] = [*dict.fromkeys((*CHARACTER_VALUES, *MECH_VALUES))]
_VALUES.append("level")


rolled_moves = suggesting(suggestions.rolled_moves)


async def unanswered(interaction: Interaction, typed: str) -> list[Choice[int]]:
    return await suggest(interaction, lambda work: suggestions.unanswered(work, str(typed)))


targets = suggesting(fight_suggestions.several, "character", "mech", "foe", everybody=True)
characters = suggesting(fight_suggestions.several, "character", everybody=True)
hazards = suggesting(fight_suggestions.hazards)


@commands.command("ask", gm)
@app_commands.autocomplete(character=characters, move=rolled_moves, stat=options.stats)
async def ask(
    interaction: Interaction,
    character: Comment,
    move: Name | None = None,
    stat: str | None = None,
    text: Prose = "",
    bonus: Bonus = 0,
    penalty: Penalty = 0,
    might: Might = 0,
    dice: Comment | None = None,
) -> None:
    def service(work: Work) -> None:
        work.require_heeded(dice=dice)
        situation = options.situation("gm", stat, bonus, penalty, might)
        rulings.ask(work, character, move, text, situation)

    await act(interaction, service)


@commands.command("answer", gm)
@app_commands.autocomplete(number=unanswered)
async def answer(interaction: Interaction, number: Number, text: LongProse = "") -> None:
    if text:
        await act(interaction, lambda work: rulings.answer(work, number, text))
    else:
        await look(interaction, lambda work: rulings.answer_form(work, number))


@commands.command("damage", gm)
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


@commands.command("adjust", gm)
@app_commands.autocomplete(target=targets, value=suggesting(values.suggest, _VALUES))
async def adjust(
    interaction: Interaction,
    target: Comment,
    value: str,
    amount: Name,
    reason: Comment = "",
    maximum: bool = False,
) -> None:
    which = partial(values.named, value, _VALUES)
    await act(
        interaction,
        lambda work: rulings.adjust(work, target, which(), amount, reason, maximum=maximum),
    )


@commands.on(Action.ANSWER_FORM)
async def answer_form(interaction: Interaction, route: Route) -> None:
    picked = "".join(chosen(interaction))  # A gathering has a menu of its moves.
    number = int(picked) if picked.isdecimal() and len(picked) <= 9 else route.record
    await look(interaction, lambda work: rulings.answer_form(work, number, route.argument))


@commands.on(Action.ANSWER)
async def publish_answer(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    await act_from(route, interaction, lambda work: rulings.answer(work, route.record, text))


@commands.on(Action.LEAVE)
async def rule_on_leave(interaction: Interaction, route: Route) -> None:
    allowed = route.argument == "yes"
    await act(interaction, lambda work: moves.rule_on_leave(work, route.record, allowed=allowed))
