"""`/quickstart`, `/gm adventure`, and the starter adventure's buttons."""

import discord
from discord import app_commands

from bot.cards.routes import Action, Route
from bot.commands.campaigns import new_thread
from bot.commands.declare import Feature
from bot.commands.dispatch import Interaction, act, form_text, look, respond
from bot.commands.gm import gm
from bot.commands.options import LANGUAGE_CHOICES, chosen, language_of
from bot.locales import translate
from bot.messages.exchange import Caller, Reply
from bot.messages.starter import Briefing
from bot.services import moves, starter
from bot.services.words import prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.core.text import Language
from rules.kolmogorov.plays import Situation

feature = Feature()


@feature.command("quickstart")
@app_commands.choices(language=LANGUAGE_CHOICES)
async def quick_start(interaction: Interaction, language: str | None = None) -> None:
    await _start(interaction, language_of(language))


@feature.on(Action.QUICK_START)
async def start_from_help(interaction: Interaction, _: Route) -> None:
    await _start(interaction, None)


@feature.command("adventure", gm)
async def adventure(interaction: Interaction) -> None:
    await look(interaction, starter.brief)


@feature.on(Action.BRIEFING)
async def open_briefing(interaction: Interaction, _: Route) -> None:
    await look(interaction, starter.brief)


@feature.on(Action.BEAT_FORM)
async def beat_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: starter.beat_form(work, route.record, route.version))


@feature.on(Action.BEAT)
async def play_beat(interaction: Interaction, route: Route) -> None:
    store, scene, beat = interaction.client.store, route.record, route.version

    async def job(caller: Caller) -> Reply:
        text = prose(form_text(interaction))
        title = await store.query(caller, lambda work: starter.next_title(work, scene, beat))
        thread = await _thread_beside(interaction, title) if title else None
        return await store.write(
            caller, lambda work: starter.play_beat(work, scene, beat, text, thread)
        )

    await respond(interaction, job)


@feature.on(Action.RECRUITS)
async def show_recruits(interaction: Interaction, _: Route) -> None:
    await look(interaction, starter.recruits)


@feature.on(Action.RECRUIT)
async def recruit(interaction: Interaction, _: Route) -> None:
    await act(interaction, lambda work: starter.recruit(work, chosen(interaction)[0]))


@feature.on(Action.QUICK_MOVE)
async def quick_move(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: moves.make(work, None, route.argument, "", None, Situation())
    )


async def _start(interaction: Interaction, language: Language | None) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        title = await store.query(caller, lambda work: starter.check_start(work, language))
        thread = await _thread_beside(interaction, title)

        def service(work: Work) -> Briefing:
            name = translate(language or work.language, "quick-start-campaign")
            return starter.start(work, name, language, thread)

        return await store.write(caller, service)

    await respond(interaction, job)


async def _thread_beside(interaction: Interaction, title: str) -> int:
    """In the channel itself, even when asked for from one of its threads or forum posts."""
    here = interaction.channel
    if isinstance(here, discord.Thread) and here.is_private():
        raise Refusal("adventure-private")
    parent = here.parent if isinstance(here, discord.Thread) else here
    return (await new_thread(interaction, title, private=False, channel=parent)).id
