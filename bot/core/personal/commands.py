"""`/language`, `/plain`, `/quiet` and `/mydata`."""

from discord import app_commands

from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, look, toil
from bot.core.commands.options import LANGUAGE_CHOICES, Name, language_of, suggesting
from bot.core.exchange import Reply
from bot.core.personal.services import mydata as own_data
from bot.core.personal.services import preferences, quiet
from bot.core.services.long_jobs import LongJob

commands = CommandSet()

Hour = app_commands.Range[int, 0, 24]


zones = suggesting(quiet.zones)


@commands.command("quiet", anywhere=True)
@app_commands.autocomplete(timezone=zones)
async def set_quiet(interaction: Interaction, start: Hour, end: Hour, timezone: Name) -> None:
    await act(interaction, lambda work: quiet.set_quiet(work, start, end, timezone))


mydata = commands.group("mydata")


@commands.command("export", mydata)
async def export_own(interaction: Interaction) -> None:
    async def steps(job: LongJob) -> Reply:
        return job.showing(await job.scan(lambda work: own_data.pack(work, job.spool, job.report)))

    await toil(interaction, "own_data", lambda _: None, steps)


@commands.command("erase", mydata)
async def ask_erasure(interaction: Interaction) -> None:
    await look(interaction, own_data.ask_erasure)


@commands.on(Action.ERASE_DATA)
async def erase(interaction: Interaction, _: Route) -> None:
    await toil(interaction, "erasure", own_data.ask_erasure, own_data.erase_in_steps)


@commands.command("language", anywhere=True)
@app_commands.choices(language=[*LANGUAGE_CHOICES, choice("auto", "language.auto")])
async def set_language(interaction: Interaction, language: str) -> None:
    await act(interaction, lambda work: preferences.set_language(work, language_of(language)))


@commands.command("plain", anywhere=True)
async def set_plain(interaction: Interaction, on: bool = True) -> None:
    await act(interaction, lambda work: preferences.set_plain(work, on))
