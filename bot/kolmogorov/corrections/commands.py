"""`/gm correct`."""

from discord import app_commands

from bot.campaign.common.commands import gm
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act
from bot.core.commands.options import Comment, Name, Number
from bot.kolmogorov.common import commands as options
from bot.kolmogorov.common.commands import Bonus, Might, Penalty
from bot.kolmogorov.common.services import values
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services import corrections
from rules.kolmogorov.plays import Amendment

commands = CommandSet()


@commands.command("correct", gm)
@app_commands.autocomplete(target=options.combatants, stat=options.stats)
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
    def service(work: Work) -> None:
        amendment = Amendment(stat=values.stat(stat), bonus=bonus, penalty=penalty, might=might)
        corrections.correct(work, number, reason, target, amendment, piercing)

    await act(interaction, service)
