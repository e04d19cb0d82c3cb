"""`/campaign move`, and the buttons of a scene that has lost its thread or cannot use it."""

from dataclasses import replace

from bot.campaign.places.services import losses, moving, sightings
from bot.campaign.scenes.commands.threads import new_thread, new_threads
from bot.campaign.scenes.services import closing
from bot.campaign.setup.commands import campaign
from bot.core.cards.routes import Action, Route
from bot.core.commands.declare import CommandSet
from bot.core.commands.dispatch import Interaction, act, look, respond
from bot.core.commands.options import chosen
from bot.core.exchange import Caller, Reply
from bot.delivery.threads import is_shut_out
from rules.core.refusal import Refusal

commands = CommandSet()


@commands.command("move", campaign)
async def move_campaign(interaction: Interaction) -> None:
    await _move(interaction, 0)


@commands.on(Action.MOVE_CAMPAIGN)
async def move_chosen(interaction: Interaction, route: Route) -> None:
    await _move(interaction, route.record or int(chosen(interaction)[0]))


@commands.on(Action.LOST_SCENE)
async def show_lost(interaction: Interaction, route: Route) -> None:
    await look(interaction, lambda work: losses.show(work, route.record))


@commands.on(Action.END_SCENE)
async def end_lost(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: closing.end_lost(work, route.record))


@commands.on(Action.REOPEN_SCENE)
async def reopen(interaction: Interaction, route: Route) -> None:
    client = interaction.client

    async def job(caller: Caller) -> Reply:
        scene, channel_id = await client.store.query(
            caller, lambda work: losses.check_reopening(work, route.record)
        )
        if (channel := client.get_channel(channel_id)) is None:
            raise Refusal("move-first")
        thread = await new_thread(interaction, scene.title, private=scene.private, channel=channel)
        return await client.store.write(
            caller, lambda work: losses.reopen(work, route.record, thread.id)
        )

    await respond(interaction, job)


@commands.on(Action.LOOK_AGAIN)
async def look_again(interaction: Interaction, route: Route) -> None:
    await act(interaction, lambda work: sightings.look_again(work, route.record))


async def _move(interaction: Interaction, campaign_id: int) -> None:
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        caller = replace(caller, campaign_id=None)  # What matters is whose this channel is.
        planned = await store.query(caller, lambda work: moving.plan(work, campaign_id))
        if not isinstance(planned, moving.Move):
            return await store.read(caller, lambda _: planned)
        if await is_shut_out(interaction.client, interaction.channel):
            raise Refusal("thread-shut")
        threads = await new_threads(interaction, planned.scenes, planned.channel_id)
        await store.in_steps(caller, lambda work: moving.free_thread(work, planned))
        return await store.write(
            caller, lambda work: moving.move(work, planned.campaign_id, threads)
        )

    await respond(interaction, job)
