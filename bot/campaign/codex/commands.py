"""`/codex`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.campaign.codex.services import reading, rulings, saving, writing
from bot.campaign.codex.services.writing import Addition, topic_of
from bot.campaign.codex.stored import SECRECY, TOPICS
from bot.campaign.common.commands import message_in
from bot.campaign.common.services.players import require_seat
from bot.campaign.pictures.commands.fetching import act_with_picture, open_form
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, form_values, look
from bot.core.commands.options import LongProse, Name, chosen, picked_id, suggesting

commands = CommandSet()
codex = commands.group("codex")


@commands.command("add", codex)
@app_commands.autocomplete(title=suggesting(reading.suggest_titles))
@app_commands.choices(topic=[choice(one, f"topic.{one}") for one in TOPICS])
async def add(
    interaction: Interaction,
    title: Name,
    text: LongProse = "",
    secret: bool | None = None,
    topic: str | None = None,
    gm_text: LongProse = "",
    image: discord.Attachment | None = None,
) -> None:
    new = Addition(title, gm_text=gm_text, topic=topic_of(topic), secret=secret)
    if text or gm_text:
        await _add(interaction, new, text, image)
    else:
        await open_form(interaction, image, lambda work, key: writing.add_form(work, new, key))


async def _add(
    interaction: Interaction, new: Addition, text: str, image: discord.Attachment | str | None
) -> None:
    await act_with_picture(
        interaction,
        image,
        require_seat,
        lambda work, name: writing.add(work, replace(new, text=work.signed(text), image=name)),
    )


@commands.command("show", codex)
@app_commands.autocomplete(title=suggesting(reading.suggest))
async def show(interaction: Interaction, title: Name | None = None) -> None:
    await look(interaction, lambda work: reading.look_up(work, title))


@commands.on(Action.CODEX)
async def open_index(interaction: Interaction, route: Route) -> None:
    shelf = "".join(chosen(interaction)) or route.argument
    await look(interaction, lambda work: reading.index(work, shelf, route.version))


@commands.on(Action.CODEX_PAGE)
async def open_page(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: reading.show(work, picked_id(interaction) or route.record))


@commands.on(Action.PAGE_FORM)
async def edit_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: writing.edit_form(work, route.record))


@commands.on(Action.WRITE_PAGE)
async def write(interaction: Interaction, route: Route) -> None:
    form = form_values(interaction)
    title, text, gm_text = form.get("name"), form.get("text", ""), form.get("gm_text")
    if route.record:
        await act(interaction, lambda work: writing.edit(work, route.record, title, text, gm_text))
        return
    topic, _, upload = route.argument.partition("/")
    new = Addition(title or "", gm_text=gm_text or "", topic=topic_of(topic))
    await _add(
        interaction, replace(new, secret=SECRECY[route.version % len(SECRECY)]), text, upload
    )


@commands.on(Action.PAGE_TOPIC)
async def file_under(interaction: Interaction, route: Route) -> None:
    topic = "".join(chosen(interaction))
    await act(interaction, lambda work: writing.file_under(work, route.record, topic))


@commands.on(Action.REVEAL)
async def reveal(interaction: Interaction, route: Route) -> None:
    character = picked_id(interaction)
    await act(interaction, lambda work: rulings.reveal(work, route.record, character))


@commands.on(Action.SETTLE_PAGE)
async def settle(interaction: Interaction, route: Route) -> None:
    settled = bool(route.version)
    await act(interaction, lambda work: rulings.settle(work, route.record, settled=settled))


@commands.on(Action.REWARD)
async def reward(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: rulings.reward(work, route.record))


@commands.on(Action.REMOVE_PAGE_QUESTION)
async def ask_removal(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: writing.ask_removal(work, route.record))


@commands.on(Action.REMOVE_PAGE)
async def remove(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: writing.remove(work, route.record))


@commands.on(Action.SAVE_POST_FORM)
async def save_post_form(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: saving.form(work, message_in(route)))


@commands.on(Action.SAVE_POST)
async def save_post(interaction: Interaction, route: Route) -> None:
    title = form_values(interaction).get("name", "")
    await act(interaction, lambda work: saving.save(work, message_in(route), title))
