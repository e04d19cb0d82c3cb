"""`/gm correct`."""

from discord import app_commands

from bot.campaign.common.commands import gm
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Comment, Name, Number
from bot.kolmogorov.common import commands as options
from bot.kolmogorov.common.commands import Bonus, Might, Penalty
from bot.kolmogorov.corrections.services import corrections
from rules.kolmogorov.plays import Amendment
from rules.kolmogorov.terms import Stat

commands = CommandSet()


@commands.command("correct", gm)
@app_commands.autocomplete(target=options.combatants)
@app_commands.choices(stat=options.STATS)
async def correct(
    interaction: Interaction,
    number: Number,
    reason: Comment,
    target: Name | None = None,
    bonus: Bonus | None = None,
    penalty: Penalty | None = None,
    might: Might | None = None,
    stat: str | None = None,
    piercing: int | None = None,
) -> None:
    amendment = Amendment(
        stat=Stat(stat) if stat else None, bonus=bonus, penalty=penalty, might=might
    )
    await act(
        interaction,
        lambda work: corrections.correct(work, number, reason, target, amendment, piercing),
    )
