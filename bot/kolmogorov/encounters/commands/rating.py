"""Answering with a card that says how dangerous something is."""

import asyncio
from dataclasses import replace

from bot.core.commands.dispatch import Interaction, respond
from bot.core.exchange import Caller, Reply
from bot.core.services.store import Service
from bot.kolmogorov.encounters.views import DangerView


async def rate(interaction: Interaction, service: Service, *, writes: bool = True) -> None:
    """As `act` or `look`; then the fights are played in a thread, with no transaction open."""
    store = interaction.client.store

    async def job(caller: Caller) -> Reply:
        reply = await (store.write(caller, service) if writes else store.read(caller, service))
        if not isinstance(reply.view, DangerView):
            return reply
        return replace(reply, view=await asyncio.to_thread(reply.view.rated))

    await respond(interaction, job, writes=writes)
