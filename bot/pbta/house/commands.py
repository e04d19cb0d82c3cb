"""`/house playbook`; and `/rules` and the rest of `/house` as a PbtA game serves them."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.campaign.common.commands import house
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import (
    Interaction,
    act,
    download,
    form_values,
    look,
    prepare,
    respond,
)
from bot.core.commands.options import Name, chosen, suggesting
from bot.core.commands.uploads import expecting
from bot.core.exchange import Caller, Reply
from bot.core.services.words import file_name
from bot.core.views import Files, Suggestion, View
from bot.pbta.common.services import suggestions
from bot.pbta.common.services.work import Work
from bot.pbta.house.services import reference, revising
from rules.pbta import game_file, writing

commands = CommandSet()
commands.instead("/house list")(revising.overview)

playbooks = suggesting(lambda work, typed: suggestions.entries(typed, work.book.playbooks))


@commands.instead("/rules")
def rules(work: Work, query: str = "", share: bool = False) -> View:
    return reference.show(work, query, share=share)


@commands.instead("/rules query")
def pages(work: Work, typed: str, _: Mapping[str, Any]) -> list[Suggestion]:
    return reference.suggest(work, typed)


@commands.instead("/house export")
async def export(interaction: Interaction) -> None:
    def write(name: str, t: Speech) -> Files:
        data = writing.write(t.book, t.plain("pbta-rules.preface"))
        return Files("pbta-exported", files=((file_name(name, "toml"), data),))

    def service(work: Work) -> Callable[[], Files]:
        return partial(write, work.require_gm().body.name, Speech(work.table_language, work.book))

    await prepare(interaction, service)


@commands.instead("/house upload")
async def upload(interaction: Interaction, file: discord.Attachment) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        # Reading a long file takes a while, and must not hold the database's lock.
        before = await store.query(caller, revising.current)
        async with expecting("pbta", file):
            game_file.check_size(file.size)
            book = await asyncio.to_thread(game_file.read, await download(file), before)
        former = await asyncio.to_thread(writing.write, before)
        return await store.write(caller, lambda work: revising.upload(work, before, book, former))

    await respond(interaction, job)


@commands.instead("/house move")
def move_form(work: Work, move: str) -> View:
    return revising.form_for(work, "moves", move)


@commands.instead("/house move move")
def moves(work: Work, typed: str, _: Mapping[str, Any]) -> list[Suggestion]:
    return suggestions.entries(typed, work.book.moves)


@commands.command("playbook", house)
@app_commands.autocomplete(playbook=playbooks)
async def playbook_form(interaction: Interaction, playbook: Name) -> None:
    await look(interaction, lambda work: revising.form_for(work, "playbooks", playbook))


@commands.on(Action.PBTA_RULE)
async def turn_to(interaction: Interaction, route: Route) -> None:
    key = route.argument or "".join(chosen(interaction))
    await look(interaction, lambda work: reference.turn_to(work, key))


@commands.on(Action.PBTA_RULE_FORM)
async def rule_form(interaction: Interaction, route: Route) -> None:
    kind, _, key = route.argument.partition(":")
    await look(interaction, lambda work: revising.form(work, kind, key))


@commands.on(Action.PBTA_WRITE_RULE)
async def write_rule(interaction: Interaction, route: Route) -> None:
    (kind, _, key), boxes = route.argument.partition(":"), form_values(interaction)
    await act(interaction, lambda work: revising.write(work, kind, key, boxes))


@commands.on(Action.PBTA_WITHDRAW)
async def withdraw(interaction: Interaction, route: Route) -> None:
    kind, _, key = route.argument.partition(":")
    await act(interaction, lambda work: revising.withdraw(work, kind, key))


@commands.on(Action.PBTA_EXPERIENCE)
async def set_experience(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: revising.set_experience(work, on_miss=bool(route.record)))
