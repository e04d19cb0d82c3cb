"""`/quickstart`, `/gm adventure`, and the starter adventure's buttons."""

import discord
from discord import app_commands

from bot.campaign.common.commands import gm
from bot.campaign.scenes.commands.threads import new_thread
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, form_text, look, respond
from bot.core.commands.options import LANGUAGE_CHOICES, chosen, language_of
from bot.core.exchange import Caller, Reply
from bot.core.services.words import prose
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import moves
from bot.kolmogorov.starter import services
from bot.kolmogorov.starter.views import Briefing
from bot.locales import translate
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.kolmogorov.plays import Situation

commands = CommandSet()


@commands.command("quickstart")
@app_commands.choices(language=LANGUAGE_CHOICES)
async def quick_start(interaction: Interaction, language: str | None = None) -> None:
    await _start(interaction, language_of(language))


@commands.on(Action.QUICK_START)
async def start_from_help(interaction: Interaction, _: Route) -> None:
    await _start(interaction, None)


@commands.command("adventure", gm)
async def adventure(interaction: Interaction) -> None:
    await look(interaction, services.brief)


@commands.on(Action.BRIEFING)
async def open_briefing(interaction: Interaction, _: Route) -> None:
    await look(interaction, services.brief)


@commands.on(Action.BEAT_FORM)
async def beat_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: services.beat_form(work, route.record, route.version))


@commands.on(Action.BEAT)
async def play_beat(interaction: Interaction, route: Route) -> None:
    store, scene, beat = interaction.client.store, route.record, route.version

    async def job(caller: Caller) -> Reply:
        text = prose(form_text(interaction))
        title = await store.query(caller, lambda work: services.next_title(work, scene, beat))
        thread = await _thread_beside(interaction, title) if title else None
        return await store.write(
            caller, lambda work: services.play_beat(work, scene, beat, text, thread)
        )

    await respond(interaction, job)


@commands.on(Action.RECRUITS)
async def show_recruits(interaction: Interaction, _: Route) -> None:
    await look(interaction, services.recruits)


@commands.on(Action.RECRUIT)
async def recruit(interaction: Interaction, _: Route) -> None:
    await act(interaction, lambda work: services.recruit(work, chosen(interaction)[0]))


@commands.on(Action.QUICK_MOVE)
async def quick_move(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: moves.make(work, None, route.argument, "", None, Situation())
    )


async def _start(interaction: Interaction, language: Language | None) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        title = await store.query(caller, lambda work: services.check_start(work, language))
        thread = await _thread_beside(interaction, title)

        def service(work: Work) -> Briefing:
            name = translate(language or work.language, "quick-start-campaign")
            return services.start(work, name, language, thread)

        return await store.write(caller, service)

    await respond(interaction, job)


async def _thread_beside(interaction: Interaction, title: str) -> int:
    """In the channel itself, even when asked for from one of its threads or forum posts."""
    here = interaction.channel
    if isinstance(here, discord.Thread) and here.is_private():
        raise Refusal("adventure-private")
    parent = here.parent if isinstance(here, discord.Thread) else here
    return (await new_thread(interaction, title, private=False, channel=parent)).id
