"""`/scene` and `/gm masterpost`."""

from functools import partial

import discord
from discord import app_commands

from bot.campaign.common.commands import act_from, gm
from bot.campaign.pictures.commands.fetching import act_with_picture, fetch, open_form, upload_of
from bot.campaign.pictures.services import album
from bot.campaign.scenes.commands.threads import act_and_admit, new_thread
from bot.campaign.scenes.services import closing, rounds, scenes
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet, choice
from bot.core.commands.dispatch import Interaction, act, form_text, look, respond
from bot.core.commands.options import LongProse, Name, chosen, picked_id, suggesting
from bot.core.exchange import Caller, Reply
from bot.delivery.threads import is_shut_out
from rules.core.refusal import Refusal

commands = CommandSet()
scene = commands.group("scene")
_POSTURES: dict[str | None, scenes.Posture] = {"mounted": "mounted", "on_foot": "on_foot"}


@commands.command("open", scene)
@app_commands.choices(
    party=[choice(posture, f"posture.{posture}") for posture in _POSTURES.values()]
)
async def open_scene(
    interaction: Interaction,
    title: Name,
    text: LongProse = "",
    party: str | None = None,
    private: bool = False,
    image: discord.Attachment | None = None,
) -> None:
    store, posture = interaction.client.store, _POSTURES.get(party)

    async def job(caller: Caller) -> Reply:
        checked = await store.read(caller, lambda work: scenes.check_opening(work, title, posture))
        if checked.view:
            return checked
        copy = await fetch(interaction.client, upload_of(image)) if image else None
        if copy:  # Before a thread is made for nothing.
            await store.query(caller, partial(album.require_room, size=len(copy.data)))
        thread = interaction.channel
        if not isinstance(thread, discord.Thread):
            thread = await new_thread(interaction, title, private=private)
        elif private and not thread.is_private():
            raise Refusal("thread-is-public")
        elif await is_shut_out(interaction.client, thread):
            raise Refusal("thread-shut")
        opening = scenes.Opening(thread.id, title, text, posture, thread.is_private())
        return await store.write(
            caller, lambda work: scenes.open_scene(work, opening, album.keep(work, copy))
        )

    await respond(interaction, job)


@commands.command("board", scene)
async def board(interaction: Interaction) -> None:
    await look(interaction, rounds.show_board)


@commands.command("cast", scene)
async def cast(interaction: Interaction) -> None:
    await look(interaction, rounds.show_cast)


@commands.on(Action.CAST)
async def set_cast(interaction: Interaction, route: Route) -> None:
    await act_and_admit(
        interaction,
        lambda work: rounds.set_cast(work, route.record, [*map(int, chosen(interaction))]),
    )


@commands.command("close", scene)
@app_commands.autocomplete(scene=suggesting(closing.suggest))
async def close_scene(
    interaction: Interaction, text: LongProse = "", scene: Name | None = None
) -> None:
    await act(interaction, lambda work: closing.ask_or_close(work, text, scene))


@commands.on(Action.CLOSE_SCENE)
async def confirm_closing(interaction: Interaction, route: Route) -> None:
    await act(
        interaction, lambda work: closing.confirm(work, route.record, route.version, route.argument)
    )


@commands.command("masterpost", gm)
async def masterpost(
    interaction: Interaction, text: LongProse = "", image: discord.Attachment | None = None
) -> None:
    if text:
        await _masterpost(interaction, text, image)
    else:
        await open_form(
            interaction, image, lambda work, key: scenes.masterpost_form(work, origin=key)
        )


async def _masterpost(
    interaction: Interaction,
    text: str,
    image: discord.Attachment | str | None,
    scene_id: int = 0,
    closes: int = 0,
) -> None:
    await act_with_picture(
        interaction,
        image,
        lambda work: scenes.masterpost_form(work, scene_id),
        lambda work, name: scenes.masterpost(work, text, scene_id, closes, name),
    )


@commands.on(Action.MASTERPOST_FORM)
async def masterpost_form(interaction: Interaction, route: Route) -> None:
    scene_id = picked_id(interaction) or route.record
    await look(interaction, lambda work: scenes.masterpost_form(work, scene_id, route.argument))


@commands.on(Action.MASTERPOST)
async def publish_masterpost(interaction: Interaction, route: Route) -> None:
    text = form_text(interaction)
    if route.argument.isdecimal():  # The id of the picture that waits for this form.
        await _masterpost(interaction, text, route.argument, route.record, route.version)
        return
    await act_from(
        route, interaction, lambda work: scenes.masterpost(work, text, route.record, route.version)
    )
